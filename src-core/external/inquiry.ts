// One position put to another engine, with a query on the side for a played move that it neglects.
import type { Priority, SearchRequest, Snapshot } from '../engine/engine'
import { type Analyser, type Report, type Variation, finalReport } from './query'
import { analysisOf } from './variation-tree'

/** An open-ended search asks about the played move once it has this many visits. */
const VISITS_BEFORE_ASIDE = 200
const FEWEST_VISITS_ASIDE = 4

export class Inquiry {
  private report: Report = { visits: 0, variations: [], ownership: [] }
  private aside: Promise<void> | undefined
  private played: Variation | undefined

  constructor(
    private readonly analyse: Analyser,
    private readonly engine: string,
    private readonly request: SearchRequest,
  ) {}

  async run(visits: number, priority: Priority, signal: AbortSignal | undefined): Promise<void> {
    const query = { ...this.request, visits, priority, needsOwnership: true }
    await this.analyse(query, signal, (report) => {
      this.report = report
      if (priority === 'foreground' && report.visits >= VISITS_BEFORE_ASIDE)
        this.aside ??= this.askAside(signal)
    })
    await (this.aside ??= this.askAside(signal))
  }

  /** The engine can't go on from saved analysis, so that stands until it is overtaken. */
  snapshot(): Snapshot {
    const { report, played } = this
    const { saved } = this.request
    const rest = { ownership: report.ownership, memoryBytes: 0 }
    if (saved && saved.visits > report.visits)
      return { ...saved, ...rest, visitsAfresh: report.visits }
    const own = report.variations.find(({ move }) => move === played?.move)
    let { variations } = report
    if (played && !own) variations = [...variations, played]
    else if (played && own && own.visits < played.visits)
      variations = variations.map((each) => (each === own ? played : each))
    return { ...analysisOf(this.engine, { ...report, variations }), ...rest }
  }

  private async askAside(signal: AbortSignal | undefined): Promise<void> {
    const { history, komi, rules, focus, firstMoves } = this.request
    const { variations } = this.report
    const [best] = variations
    if (!focus || !best || firstMoves?.length) return
    const wanted = Math.ceil(best.visits * focus.share)
    if (variations.some(({ move, visits }) => move === focus.move && visits >= wanted)) return
    const { move } = focus
    // By the position after it, since not every engine can be held to one move.
    const after = { ...history, moves: [...history.moves, move] }
    const visits = Math.max(wanted, FEWEST_VISITS_ASIDE)
    const query = { komi, rules, history: after, visits, priority: 'background' as const }
    // An engine that refuses the move still has its main analysis to give.
    const report = await finalReport(this.analyse, query, signal).catch(() => undefined)
    const reply = report?.variations[0]
    this.played = reply && {
      ...reply,
      move,
      visits: report.visits,
      pv: [move, ...reply.pv],
      pvVisits: [report.visits, ...reply.pvVisits],
    }
  }
}
