// One position put to another engine, with a query on the side for a played move that it neglects.
import type { Analysis, Priority, SearchRequest, Snapshot } from '../engine/engine'
import { type Analyser, type Report, type Variation, finalReport } from './query'
import { analysisOf } from './variation-tree'

/** An open-ended search sees to the played move at its first few visits, and whenever they have grown so much. */
const FIRST_ASIDE_AT = 4
const GROWTH_BETWEEN_ASIDES = 8
const FEWEST_VISITS_ASIDE = 4

/** Adds a move that the analysis lacks, or has read less of. */
function withCandidate(analysis: Analysis, variation: Variation | undefined): Analysis {
  const known = analysis.candidates.find(({ move }) => move === variation?.move)
  const added = (variation?.visits ?? 0) - (known?.visits ?? 0)
  if (!variation || added <= 0 || known === analysis.candidates[0]) return analysis
  const { move, visits, blackWinRate, blackLead, pv } = variation
  const others = analysis.candidates.filter((each) => each !== known)
  const candidates = [...others, { move, visits, blackWinRate, blackLead, pv }]
  return { ...analysis, visits: analysis.visits + added, candidates }
}

export class Inquiry {
  private report: Report = { visits: 0, variations: [], ownership: [] }
  private aside: Promise<void> = Promise.resolve()
  private nextAsideAt = FIRST_ASIDE_AT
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
      if (priority !== 'foreground' || report.visits < this.nextAsideAt) return
      this.nextAsideAt = GROWTH_BETWEEN_ASIDES * report.visits
      this.aside = this.aside.then(() => this.askAside(signal))
    })
    await this.aside
    await this.askAside(signal)
  }

  /** The engine can't go on from saved analysis, so that stands until it is overtaken. */
  snapshot(): Snapshot {
    const { report, played } = this
    const { saved, focus } = this.request
    const rest = { ownership: report.ownership, memoryBytes: 0 }
    if (saved && saved.visits > report.visits) {
      const heard = played ?? report.variations.find(({ move }) => move === focus?.move)
      return { ...withCandidate(saved, heard), ...rest, visitsAfresh: report.visits }
    }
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
    if (!focus || !best || firstMoves?.length || signal?.aborted) return
    const wanted = Math.ceil(best.visits * focus.share)
    const heard = [...variations, ...(this.played ? [this.played] : [])]
    if (heard.some(({ move, visits }) => move === focus.move && visits >= wanted)) return
    const { move } = focus
    // By the position after it, since not every engine can be held to one move.
    const after = { ...history, moves: [...history.moves, move] }
    const visits = Math.max(wanted, FEWEST_VISITS_ASIDE)
    const query = { komi, rules, history: after, visits, priority: 'background' as const }
    // An engine that refuses the move still has its main analysis to give.
    const report = await finalReport(this.analyse, query, signal).catch(() => undefined)
    const reply = report?.variations[0]
    if (!reply) return
    this.played = {
      ...reply,
      move,
      visits: report.visits,
      pv: [move, ...reply.pv],
      pvVisits: [report.visits, ...reply.pvVisits],
    }
  }
}
