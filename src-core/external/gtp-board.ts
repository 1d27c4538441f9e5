// Keeps a GTP engine's board in step with ours, by as few commands as will do.
import { type BoardSize, type Point, formatVertex } from '../go/coordinates'
import type { Layout, Situation } from '../record/replay'
import type { GtpClient } from './gtp-client'
import { kataGoRules, komiForArea } from './katago-rules'
import { moverAt } from './query'

export class GtpBoard {
  private lastResize: string | undefined
  /** The commands that led to the engine's position. */
  private sent: readonly string[] = []

  constructor(
    private readonly client: GtpClient,
    private readonly commands: ReadonlySet<string>,
  ) {}

  async show(situation: Situation): Promise<void> {
    await this.resize(situation.history.start)
    const wanted = this.commandsFor(situation)
    const isContinuation = this.sent.every((command, i) => command === wanted[i])
    const missing = wanted.slice(isContinuation ? this.sent.length : 0)
    this.forget()
    // Sent in one go, so that a remote engine costs one round trip.
    await Promise.all(missing.map((command) => this.client.tell(command)))
    this.sent = wanted
  }

  forget(): void {
    this.sent = []
  }

  /** For a new size, KataGo loads its network again, and may tune itself again. */
  private async resize({ width, height }: BoardSize): Promise<void> {
    const command =
      width === height ? `boardsize ${width}` : `rectangular_boardsize ${width} ${height}`
    if (command === this.lastResize) return
    this.forget()
    await this.client.tell(command, 'start-up')
    this.lastResize = command
  }

  private commandsFor(situation: Situation): string[] {
    const { history } = situation
    const { start, moves } = history
    const { rules, komi } = kataGoRules(situation)
    return [
      'clear_board',
      ...(this.commands.has('kata-set-rules')
        ? [`kata-set-rules ${JSON.stringify(rules)}`, `komi ${komi}`]
        : [`komi ${komiForArea(situation)}`]),
      ...this.setUp(start),
      ...moves.map((move, turn) => `play ${moverAt(history, turn)} ${formatVertex(move, start)}`),
    ]
  }

  /**
   * Not by the handicap commands, after which some engines add points that our komi has already.
   * Every chain has a liberty, so playing the stones one by one captures nothing.
   */
  private setUp(start: Layout): string[] {
    const stone = (color: string) => (point: Point) => `${color} ${formatVertex(point, start)}`
    const stones = [...start.black.map(stone('B')), ...start.white.map(stone('W'))]
    return stones.length > 0 && this.commands.has('set_position')
      ? [`set_position ${stones.join(' ')}`]
      : stones.map((each) => `play ${each}`)
  }
}
