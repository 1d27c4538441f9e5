// Between the addon's integer sums and the rates and leads that the rest of Yomi speaks in.
import type { Analysis, Branch, Evaluation, SearchRequest, Snapshot } from '#core/engine/engine'
import { engineName } from '#core/engine/settings'
import type { Move } from '#core/go/coordinates'
import type {
  NativeBranch,
  NativeReport,
  NativeSavedLine,
  NativeSearchRequest,
  NativeTally,
} from './addon'

const LARGEST_SCORE = 19 * 19

function evaluationOf({ visits, halfWins, score }: NativeTally, komi: number): Evaluation {
  return { visits, blackWinRate: halfWins / 2 / visits, blackLead: score / visits - komi }
}

function tallyOf({ visits, blackWinRate, blackLead }: Evaluation, komi: number): NativeTally {
  const meanScore = Math.min(Math.max(blackLead + komi, -LARGEST_SCORE), LARGEST_SCORE)
  return {
    visits,
    halfWins: Math.round(2 * blackWinRate * visits),
    score: Math.round(meanScore * visits),
  }
}

function savedLines({ playouts, candidates, branches }: Analysis, komi: number): NativeSavedLine[] {
  const paths: Move[][] = []
  for (const { parent, move } of branches) paths.push([...(paths[parent] ?? []), move])
  return [
    ...candidates.map((candidate) => ({ moves: [candidate.move], ...tallyOf(candidate, komi) })),
    ...branches.map((branch, i) => ({ moves: paths[i] ?? [], ...tallyOf(branch, komi) })),
    // The root's own mean isn't saved. Its best move's is close enough to steer by.
    ...candidates
      .slice(0, 1)
      .map((best) => ({ moves: [], ...tallyOf({ ...best, visits: playouts }, komi) })),
  ]
}

export function toNativeRequest(request: SearchRequest): NativeSearchRequest {
  const { history, komi, settings, saved, focus, firstMoves = [] } = request
  return {
    ...history,
    komi,
    options: { ...settings, parallel: settings.reproducible ? 'reproducible' : settings.parallel },
    firstMoves,
    focus,
    saved: saved ? savedLines(saved, komi) : [],
    savedNextIndex: saved?.nextIndex ?? 0,
  }
}

export function toBranch(branch: NativeBranch, komi: number): Branch {
  const { parent, move, prior, bonus, childCount } = branch
  return { parent, move, ...evaluationOf(branch, komi), live: { prior, bonus, childCount } }
}

export function toSnapshot(report: NativeReport, { komi, settings }: SearchRequest): Snapshot {
  return {
    engine: engineName(settings),
    playouts: report.visits,
    nextIndex: report.nextIndex,
    candidates: report.candidates.map((candidate) => ({
      move: candidate.variation[0],
      ...evaluationOf(candidate, komi),
      pv: candidate.variation,
    })),
    branches: report.branches.map((branch) => toBranch(branch, komi)),
    ownership: report.ownership,
    memoryBytes: report.memoryBytes,
  }
}
