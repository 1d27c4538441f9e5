// Plays a match's games side by side, and keeps them in a folder from which it can resume.
import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import { UserError } from '#core/errors'
import { type GameConditions, PlayerFailure, Referee, type RefereedGame } from '#core/match/referee'
import { type GameResult, gameResultSchema } from '#core/match/standings'
import { message } from '#core/messages/message'
import { ROOT } from '#core/record/game-tree'
import { type SgfValue, textValue } from '#core/record/values'
import { GtpProcess } from '../external/gtp-process'
import { writeAtomically } from '../files/atomic-write'
import { errorCode, fileError } from '../files/file-errors'
import { saveRecordFile } from '../files/record-files'

export interface MatchPlan extends GameConditions {
  readonly commands: Readonly<Record<'a' | 'b', string>>
  readonly games: number
  readonly concurrency: number
  readonly folder: string | undefined
}

const INTERRUPT_MILLISECONDS = 50

const termsSchema = z.object({ a: z.string(), b: z.string(), size: z.number(), komi: z.number() })
const ledgerSchema = z.object({
  version: z.literal(1),
  terms: termsSchema,
  results: z.array(gameResultSchema),
})

export class Match {
  private results: GameResult[] = []
  private saving = Promise.resolve()

  constructor(private readonly plan: MatchPlan) {}

  /** A game that is cut short by `signal` doesn't count, and is played again on resuming. */
  async run(
    signal: AbortSignal,
    onGame: (results: readonly GameResult[]) => void,
  ): Promise<GameResult[]> {
    const { games, concurrency } = this.plan
    await this.resume()
    const done = new Set(this.results.map(({ number }) => number))
    const waiting = Array.from({ length: games }, (_, i) => i + 1).filter(
      (number) => !done.has(number),
    )
    const table = async (): Promise<void> => {
      for (let number = waiting.shift(); number && !signal.aborted; number = waiting.shift()) {
        await this.playGame(number, signal)
        onGame(this.results)
      }
    }
    await Promise.all(Array.from({ length: concurrency }, table)).finally(
      () => (waiting.length = 0),
    )
    return this.results.filter(({ number }) => number <= games).sort((a, b) => a.number - b.number)
  }

  private get terms(): z.infer<typeof termsSchema> {
    const { commands, side, komi } = this.plan
    return { a: commands.a, b: commands.b, size: side, komi }
  }

  private async resume(): Promise<void> {
    const { folder } = this.plan
    if (folder === undefined) return
    const path = join(folder, 'match.json')
    try {
      await mkdir(folder, { recursive: true })
      const ledger = ledgerSchema.safeParse(JSON.parse(await readFile(path, 'utf8'))).data
      if (JSON.stringify(ledger?.terms) !== JSON.stringify(this.terms))
        throw new UserError(message('match.other-ledger'))
      this.results = ledger?.results ?? []
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw fileError('open', path, error)
    }
  }

  /** Each game gets fresh processes, so a crash or a hang can't reach the next. */
  private async playGame(number: number, signal: AbortSignal): Promise<void> {
    const [black, white] = number % 2 === 1 ? (['a', 'b'] as const) : (['b', 'a'] as const)
    const started: GtpProcess[] = []
    const start = async (command: string): Promise<GtpProcess> => {
      const player = await GtpProcess.start(command)
      started.push(player)
      return player
    }
    const stop = (): void => started.forEach((player) => player.kill())
    signal.addEventListener('abort', stop)
    try {
      const players = {
        B: await start(this.plan.commands[black]),
        W: await start(this.plan.commands[white]),
      }
      const game = await new Referee(players, this.plan).play().catch(async (error: unknown) => {
        if (!(error instanceof PlayerFailure)) throw error
        await sleep(INTERRUPT_MILLISECONDS)
        if (signal.aborted) return undefined
        const name = error.player === players.B ? black : white
        const subject = message('match.engine', { name: name.toUpperCase() })
        const command = this.plan.commands[name]
        throw new UserError(
          message('match.cannot-start', { fault: error.describeFault(subject), command }),
        )
      })
      if (!game) return
      // Ctrl+C reaches the engines too, perhaps a moment before it reaches us.
      if (game.fault) await sleep(INTERRUPT_MILLISECONDS)
      if (signal.aborted) return
      const { result, fault, effort } = game
      const winner = { B: black, W: white }[result.charAt(0)] ?? null
      const byPlayer = black === 'a' ? { a: effort.B, b: effort.W } : { a: effort.W, b: effort.B }
      await this.keep({ number, black, winner, result, fault, effort: byPlayer }, game)
    } finally {
      signal.removeEventListener('abort', stop)
      await Promise.all(started.map((player) => player.quit()))
    }
  }

  private async keep(result: GameResult, { tree }: RefereedGame): Promise<void> {
    const { folder, commands } = this.plan
    this.results.push(result)
    if (folder === undefined) return
    const text = (value: string | undefined): SgfValue[] => (value ? [textValue(value)] : [])
    const info = {
      PB: text(commands[result.black]),
      PW: text(commands[result.black === 'a' ? 'b' : 'a']),
      RE: text(result.result),
      GC: text(result.fault),
    }
    await (this.saving = this.saving.then(async () => {
      await saveRecordFile(join(folder, `game-${String(result.number).padStart(4, '0')}.sgf`), [
        tree.withProperties(ROOT, info),
      ])
      await writeAtomically(
        join(folder, 'match.json'),
        JSON.stringify({ version: 1, terms: this.terms, results: this.results }),
      )
    }))
  }
}
