// Analysis by kata-analyze or lz-analyze. The engine has one board, so queries take turns.
import { Scheduler } from '../engine/scheduler'
import { type Color, type Move, formatVertex } from '../go/coordinates'
import { Deferred, unlessAborted } from '../waiting'
import type { Connection } from './connection'
import type { GtpBoard } from './gtp-board'
import type { GtpClient } from './gtp-client'
import { parseKataInfo, parseLeelaInfo } from './gtp-info'
import {
  type Analyser,
  type Query,
  type Report,
  forbiddenKo,
  readReport,
  sideToPlay,
} from './query'

/** The protocol has no visit limit, so a background query is watched closely and then stopped. */
const REPORT_CENTISECONDS = { foreground: 10, background: 2 } as const
/** The foreground gives way after this long, if others are waiting. */
const TURN_MILLISECONDS = 1000
/** An engine that reports no new visit for this long has reached a limit of its own. */
const STALL_MILLISECONDS = 20_000
const SECONDS_TO_STOP = 60

/** Not every engine heeds "allow" and "avoid". */
function withinRestriction(report: Report, { history, firstMoves = [] }: Query): Report {
  const isWanted = (move: Move): boolean =>
    move !== forbiddenKo(history) && (firstMoves.length === 0 || firstMoves.includes(move))
  return { ...report, variations: report.variations.filter(({ move }) => isWanted(move)) }
}

export class GtpAnalyser {
  /** Whose side the figures are from, if not that of the side to play. */
  fixedSide: Color | undefined
  private readonly scheduler = new Scheduler()
  private waiting = 0

  constructor(
    private readonly connection: Connection,
    private readonly client: GtpClient,
    private readonly board: GtpBoard,
    private readonly command: 'kata-analyze' | 'lz-analyze',
  ) {}

  readonly analyse: Analyser = async (query, signal, onReport) => {
    let deepest = 0
    // The engine may have lost its tree between two turns.
    const keepDeepest = (report: Report): void => {
      if (report.visits >= deepest) onReport(report)
      deepest = Math.max(deepest, report.visits)
    }
    for (let isDone: boolean | undefined; !isDone && !signal?.aborted;) {
      this.waiting++
      const turn = this.scheduler.run(query.priority, () => {
        this.waiting--
        return signal?.aborted ? Promise.resolve(true) : this.takeTurn(query, signal, keepDeepest)
      })
      isDone = await unlessAborted(turn, signal)
    }
  }

  /** Returns whether the query is done, and has not just given way. */
  private async takeTurn(
    query: Query,
    signal: AbortSignal | undefined,
    onReport: (report: Report) => void,
  ): Promise<boolean | undefined> {
    const { client } = this
    await this.board.show(query)
    const outcome = new Deferred<boolean>()
    const started = performance.now()
    let growth = { visits: 0, time: started }
    client.onInfo = (line) => {
      try {
        const report = this.read(line, query)
        const time = performance.now()
        if (report.visits > growth.visits) growth = { visits: report.visits, time }
        if (!signal?.aborted) onReport(withinRestriction(report, query))
        const isDeepEnough = report.visits >= query.visits && report.variations.length > 0
        if (isDeepEnough || time - growth.time > STALL_MILLISECONDS) outcome.resolve(true)
        const mustYield = query.priority === 'foreground' && this.waiting > 0
        if (mustYield && time - started > TURN_MILLISECONDS) outcome.resolve(false)
      } catch (error) {
        outcome.reject(error)
      }
    }
    client.tell(this.format(query)).catch(outcome.reject)
    try {
      return await this.connection.awaiting(unlessAborted(outcome.promise, signal))
    } finally {
      client.onInfo = () => undefined
      // Any command ends the stream. Lines before its answer still belong to this position.
      await client.ask('protocol_version', SECONDS_TO_STOP)
      client.onInfo = undefined
    }
  }

  private read(line: string, query: Query): Report {
    const { history } = query
    const data =
      this.command === 'kata-analyze' ? parseKataInfo(line) : parseLeelaInfo(line, history.start)
    return readReport(data, query, this.fixedSide ?? sideToPlay(history))
  }

  private format({ history, priority, firstMoves = [], needsOwnership = false }: Query): string {
    const side = sideToPlay(history)
    const list = (moves: readonly Move[]): string =>
      `${side} ${moves.map((move) => formatVertex(move, history.start)).join(',')} 1`
    const ko = forbiddenKo(history)
    const words = [`${this.command} ${side} ${REPORT_CENTISECONDS[priority]}`]
    if (firstMoves.length > 0) words.push('allow', list(firstMoves))
    else if (ko !== undefined) words.push('avoid', list([ko]))
    if (this.command === 'kata-analyze')
      words.push(`rootInfo true pvVisits true ownership ${needsOwnership}`)
    return words.join(' ')
  }
}
