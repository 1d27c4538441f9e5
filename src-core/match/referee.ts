// Referees one game between two GTP engines: area scoring, positional superko, no suicide.
import { countGame } from '../count/count'
import { formatScore } from '../count/marks'
import { quoted } from '../formats/warnings'
import {
  type Color,
  PASS,
  type Point,
  formatVertex,
  isPoint,
  opponent,
  parseVertex,
} from '../go/coordinates'
import { type Message, message } from '../messages/message'
import { inEnglish } from '../messages/translator'
import { addLine, newGame } from '../record/edits'
import { type GameTree, ROOT } from '../record/game-tree'
import { REFUSALS, Replay } from '../record/replay'
import { colorName } from '../wording'

export interface GtpPlayer {
  /** Throws a PlayerFailure if no answer comes. */
  ask(command: string, seconds: number): Promise<{ isSuccess: boolean; text: string }>
}

/** Within a game, it costs the player that game and no more. */
export class PlayerFailure extends Error {
  constructor(
    readonly player: GtpPlayer,
    /** Only the referee knows the player's colour, by which the fault names it. */
    readonly describeFault: (subject: Message) => Message,
    readonly isTimeout = false,
  ) {
    super('A player forfeits')
  }
}

export interface GameConditions {
  readonly side: number
  readonly komi: number
  readonly timeoutSeconds: number
}

export interface Effort {
  moves: number
  seconds: number
}

export interface RefereedGame {
  readonly tree: GameTree
  /** As SGF writes it: "B+3.5", "W+R", "B+F", "W+T" or "0". */
  readonly result: string
  /** What went wrong, if the game was forfeited. */
  readonly fault: string | undefined
  readonly effort: Readonly<Record<Color, Effort>>
}

/** Some engines load a network or tune themselves before their first answer. */
const START_SECONDS = 120
const MOVES_PER_POINT = 4

export class Referee {
  private tree: GameTree
  private node = ROOT
  private readonly effort = { B: { moves: 0, seconds: 0 }, W: { moves: 0, seconds: 0 } }

  constructor(
    private readonly players: Readonly<Record<Color, GtpPlayer>>,
    private readonly conditions: GameConditions,
  ) {
    const { side, komi } = conditions
    this.tree = newGame({
      size: { width: side, height: side },
      komi,
      handicap: 0,
      rules: 'Chinese',
    })
  }

  /** A player that fails before the game has begun has lost nothing: its PlayerFailure is thrown. */
  async play(): Promise<RefereedGame> {
    await Promise.all((['B', 'W'] as const).map((color) => this.setUp(color)))
    try {
      const result = (await this.playToPasses('genmove')) ?? (await this.score())
      return { tree: this.tree, result, fault: undefined, effort: this.effort }
    } catch (error) {
      if (!(error instanceof PlayerFailure)) throw error
      const loser = error.player === this.players.B ? 'B' : 'W'
      const result = `${opponent(loser)}+${error.isTimeout ? 'T' : 'F'}`
      return {
        tree: this.tree,
        result,
        fault: inEnglish(error.describeFault(colorName(loser))),
        effort: this.effort,
      }
    }
  }

  private get replay(): Replay {
    return Replay.to(this.tree, this.node)
  }

  private async order(
    color: Color,
    command: string,
    seconds = this.conditions.timeoutSeconds,
  ): Promise<string> {
    const player = this.players[color]
    const { isSuccess, text } = await player.ask(command, seconds)
    if (!isSuccess)
      throw new PlayerFailure(player, (subject) =>
        message('match.refused', { subject, command, reply: quoted(text) }),
      )
    return text
  }

  private async setUp(color: Color): Promise<void> {
    const { side, komi, timeoutSeconds } = this.conditions
    await this.order(color, `boardsize ${side}`, Math.max(START_SECONDS, timeoutSeconds))
    await this.order(color, 'clear_board')
    await this.order(color, `komi ${komi}`)
  }

  /** Gives the result if a player resigns first. */
  private async playToPasses(
    command: 'genmove' | 'kgs-genmove_cleanup',
  ): Promise<string | undefined> {
    const mostMoves = MOVES_PER_POINT * this.conditions.side ** 2
    for (
      let passes = 0, replay = this.replay;
      passes < 2 && replay.moveNumber < mostMoves;
      replay = this.replay
    ) {
      const color = replay.toPlay
      const isKnown =
        command === 'genmove' ||
        (await this.players[color].ask(`known_command ${command}`, START_SECONDS)).text === 'true'
      const started = performance.now()
      const answer = await this.order(
        color,
        `${isKnown ? command : 'genmove'} ${color.toLowerCase()}`,
      )
      this.effort[color].seconds += (performance.now() - started) / 1000
      this.effort[color].moves++
      if (answer.toLowerCase() === 'resign') return `${opponent(color)}+R`

      const move = parseVertex(answer, replay.info.size)
      const refusal = move === undefined ? 'off-board' : replay.refusal(move)
      if (move === undefined || refusal) {
        throw new PlayerFailure(this.players[color], (subject) =>
          message('match.illegal-move', {
            subject,
            move: quoted(answer),
            refusal: REFUSALS[refusal ?? 'off-board'],
          }),
        )
      }
      ;[this.tree, this.node] = addLine([this.tree, this.node], color, [move])
      passes = move === PASS ? passes + 1 : 0
      await this.order(
        opponent(color),
        `play ${color.toLowerCase()} ${formatVertex(move, replay.info.size)}`,
      )
    }
    return undefined
  }

  private async deadStonesBy(color: Color): Promise<Point[]> {
    const { isSuccess, text } = await this.players[color].ask(
      'final_status_list dead',
      this.conditions.timeoutSeconds,
    )
    const { size } = this.replay.info
    const moves = isSuccess ? text.split(/\s+/).map((vertex) => parseVertex(vertex, size)) : []
    return moves.filter(isPoint).sort((a, b) => a - b)
  }

  /** The referee has no opinion on life and death. Players who disagree play it out. */
  private async score(): Promise<string> {
    const dead = await this.deadStonesBy('B')
    const isAgreed = dead.join() === (await this.deadStonesBy('W')).join()
    const resigned = isAgreed ? undefined : await this.playToPasses('kgs-genmove_cleanup')
    const { replay } = this
    const count = countGame(replay.position(), replay.account(), { dead: isAgreed ? dead : [] })
    return resigned ?? formatScore(count.blackLead)
  }
}
