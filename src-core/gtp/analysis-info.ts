// The "info" lines of lz-analyze and kata-analyze. Every figure is from the mover's side.
import type { Hunch } from '../analysis/instinct'
import {
  type Branch,
  type Candidate,
  type Evaluation,
  type Snapshot,
  leadFor,
  winRateFor,
} from '../engine/engine'
import { type BoardSize, type Move, formatVertex } from '../go/coordinates'
import { wilsonInterval } from '../rollout/statistics'
import type { AnalysisRequest } from './analysis-request'

export type Dialect = 'lz' | 'kata'

/** Programs scale their colours by the largest prior, or by its logarithm, so none may be 0. */
const LEAST_PRIOR = 0.0001

/** The visits along a line, for as far as the snapshot's tree holds it. */
function visitsAlong({ visits, pv }: Candidate, branches: readonly Branch[]): number[] {
  let parent = -1
  let isLost = false
  return pv.map((move, depth) => {
    if (!isLost) parent = branches.findIndex((each) => each.parent === parent && each.move === move)
    isLost = parent === -1
    return depth === 0 ? visits : (branches[parent]?.visits ?? 0)
  })
}

export class InfoWriter {
  private readonly priors: ReadonlyMap<Move, number>

  /** `hunches` are the moves that may be played, likeliest first. */
  constructor(
    private readonly dialect: Dialect,
    private readonly request: AnalysisRequest,
    private readonly size: BoardSize,
    private readonly hunches: readonly Hunch[],
  ) {
    this.priors = new Map(hunches.map(({ move, probability }) => [move, probability]))
  }

  /** Gives nothing until a move has been tried. */
  line(snapshot: Snapshot): string | undefined {
    const [best] = snapshot.candidates
    if (!best) return undefined
    const sections = this.listed(snapshot.candidates).map((candidate, order) =>
      this.info(candidate, order, snapshot.branches),
    )
    if (this.wants('rootInfo'))
      sections.push(`rootInfo ${this.figures({ ...best, visits: snapshot.visits })}`)
    if (this.wants('ownership') && snapshot.ownership.length > 0) {
      const shares = snapshot.ownership.map((share) => leadFor(this.request.color, share))
      sections.push(`ownership ${shares.map((share) => share.toFixed(3)).join(' ')}`)
    }
    return sections.join(' ')
  }

  private wants(extra: string): boolean {
    return this.dialect === 'kata' && this.request.extras.has(extra)
  }

  /** The format has no way to leave out an untried move's figures, so it gets the last one's. */
  private listed(candidates: readonly Candidate[]): Candidate[] {
    const { leastMoves, mostMoves } = this.request
    const last = candidates.at(-1)
    const tried = new Set(candidates.map(({ move }) => move))
    const untried = this.hunches
      .filter(({ move }) => !tried.has(move))
      .slice(0, Math.max(leastMoves - candidates.length, 0))
      .flatMap(({ move }) => (last ? [{ ...last, move, visits: 0, pv: [move] }] : []))
    return [...candidates, ...untried].slice(0, Math.max(mostMoves, 1))
  }

  private info(candidate: Candidate, order: number, branches: readonly Branch[]): string {
    const { move, visits, blackWinRate, pv } = candidate
    const prior = Math.max(this.priors.get(move) ?? 0, LEAST_PRIOR)
    const [lcb] = wilsonInterval(winRateFor(this.request.color, blackWinRate), visits)
    return [
      `info move ${formatVertex(move, this.size)}`,
      this.figures(candidate),
      `prior ${this.share(prior)} lcb ${this.share(lcb)} order ${order}`,
      `pv ${pv.map((each) => formatVertex(each, this.size)).join(' ')}`,
      ...(this.wants('pvVisits') ? ['pvVisits', ...visitsAlong(candidate, branches)] : []),
    ].join(' ')
  }

  private figures({ visits, blackWinRate, blackLead }: Evaluation): string {
    const { color } = this.request
    const common = `visits ${visits} winrate ${this.share(winRateFor(color, blackWinRate))}`
    const lead = leadFor(color, blackLead).toFixed(2)
    return this.dialect === 'kata' ? `${common} scoreMean ${lead} scoreLead ${lead}` : common
  }

  private share(value: number): string {
    return this.dialect === 'kata' ? value.toFixed(6) : String(Math.round(10_000 * value))
  }
}
