// Between the addon's integer sums and the rates and leads that the rest of Yomi speaks in.
import { describeBuiltIn } from '#core/engine/descriptor'
import type { Analysis, Branch, Evaluation, SearchRequest, Snapshot } from '#core/engine/engine'
import { engineChoices } from '#core/engine/settings'
import type { Move } from '#core/go/coordinates'
import type { RolloutPolicy } from '#core/trial/policy'
import type {
  NativeDevice,
  NativeReport,
  NativeSavedLine,
  NativeSearchRequest,
  NativeSubtree,
  NativeTally,
  NativeTrialRequest,
} from './addon'

function evaluationOf(
  { visits, halfWins, score }: NativeTally,
  resolution: number,
  komi: number,
): Evaluation {
  const parts = visits * resolution
  return { visits, blackWinRate: halfWins / 2 / parts, blackLead: score / parts - komi }
}

function savedLines(
  { visits, candidates, branches }: Analysis,
  { history, komi }: SearchRequest,
): NativeSavedLine[] {
  const points = history.start.width * history.start.height
  const line = (
    moves: Move[],
    { visits, blackWinRate, blackLead }: Evaluation,
  ): NativeSavedLine => ({
    moves,
    visits,
    winRate: blackWinRate,
    meanScore: Math.min(Math.max(blackLead + komi, -points), points),
  })
  const paths: Move[][] = []
  for (const { parent, move } of branches) paths.push([...(paths[parent] ?? []), move])
  return [
    ...candidates.map((candidate) => line([candidate.move], candidate)),
    ...branches.map((branch, i) => line(paths[i] ?? [], branch)),
    // The root's own mean isn't saved. Its best move's is close enough to steer by.
    ...candidates.slice(0, 1).map((best) => line([], { ...best, visits })),
  ]
}

export function toNativeRequest(request: SearchRequest, device: NativeDevice): NativeSearchRequest {
  const { history, komi, settings, saved, focus, firstMoves = [] } = request
  return {
    ...history,
    komi,
    options: { ...settings, ...engineChoices(settings), device },
    firstMoves,
    focus,
    saved: saved ? savedLines(saved, request) : [],
    savedNextIndex: saved?.nextIndex ?? 0,
  }
}

export function toNativePolicy(policy: RolloutPolicy): NativeTrialRequest['policy'] {
  switch (policy.kind) {
    case 'playouts':
      return { name: policy.name }
    case 'search':
      return { name: 'search', playouts: policy.visits, truncation: policy.truncation }
    case 'external':
      throw new Error(`Only ${policy.engine} plays this policy`)
  }
}

export function toBranches({ branches, resolution }: NativeSubtree, komi: number): Branch[] {
  return branches.map((branch) => {
    const { parent, move, prior, bonus, childCount } = branch
    return {
      parent,
      move,
      ...evaluationOf(branch, resolution, komi),
      live: { prior, bonus, childCount },
    }
  })
}

export function toSnapshot(report: NativeReport, { komi, settings }: SearchRequest): Snapshot {
  return {
    engine: describeBuiltIn(settings).name,
    visits: report.visits,
    nextIndex: report.nextIndex,
    candidates: report.candidates.map((candidate) => ({
      move: candidate.variation[0],
      ...evaluationOf(candidate, report.resolution, komi),
      pv: candidate.variation,
    })),
    branches: toBranches(report, komi),
    ownership: report.ownership,
    memoryBytes: report.memoryBytes,
  }
}
