// Between the addon's integer sums and the rates and leads that the rest of Yomi speaks in.
import { describeBuiltIn } from '#core/engine/descriptor'
import type { Analysis, Branch, Evaluation, SearchRequest, Snapshot } from '#core/engine/engine'
import { engineChoices, modelOf } from '#core/engine/settings'
import { roundKomi } from '#core/external/katago-rules'
import type { Move } from '#core/go/coordinates'
import type { Situation } from '#core/record/replay'
import type { RolloutPolicy } from '#core/trial/policy'
import type {
  NativeDevice,
  NativePosition,
  NativeReport,
  NativeSavedLine,
  NativeSearchRequest,
  NativeSubtree,
  NativeTally,
  NativeTrialRequest,
} from './addon'

/** The most that the addon takes for a mean score, which prisoners can carry past a board's area. */
const LARGEST_SCORE = 2000

export function toNativePosition(
  { history, rules, komi }: Situation,
  byModel: boolean,
): NativePosition {
  return { ...history, rules, komi: byModel ? roundKomi(komi) : komi }
}

/** The komi that the scores of this request's search are before. */
export function nativeKomi(request: SearchRequest): number {
  return toNativePosition(request, modelOf(request.settings) !== undefined).komi
}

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
  { komi }: NativePosition,
): NativeSavedLine[] {
  const line = (
    moves: Move[],
    { visits, blackWinRate, blackLead }: Evaluation,
  ): NativeSavedLine => ({
    moves,
    visits,
    winRate: blackWinRate,
    meanScore: Math.min(Math.max(blackLead + komi, -LARGEST_SCORE), LARGEST_SCORE),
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

/** `model` is the addon's id for the model in the request's settings. */
export function toNativeRequest(
  request: SearchRequest,
  device: NativeDevice,
  model: number | undefined,
): NativeSearchRequest {
  const { settings, saved, focus, firstMoves = [] } = request
  const position = toNativePosition(request, model !== undefined)
  return {
    ...position,
    options: { ...settings, ...engineChoices(settings), device, model },
    firstMoves,
    focus,
    saved: saved ? savedLines(saved, position) : [],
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

export function toSnapshot(report: NativeReport, request: SearchRequest): Snapshot {
  const komi = nativeKomi(request)
  return {
    engine: describeBuiltIn(request.settings).name,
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
