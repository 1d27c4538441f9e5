import { describeEngine } from '../engine/descriptor'
import type { Analysis } from '../engine/engine'
import type { AnalysisView } from '../ipc/view'
import type { GameNode } from '../record/game-tree'
import type { Position } from '../record/replay'
import { isBy, currentAnalyses, savedAnalyses } from '../results/analyses'
import type { LiveResults } from './live-analysis'

export function analysisView(
  node: GameNode,
  position: Position,
  live: LiveResults | undefined,
  family: string,
): AnalysisView {
  if (live?.snapshot.candidates.length) {
    const { ownership, ...analysis } = live.snapshot
    return {
      analysis,
      isStale: false,
      ownership,
      subtrees: live.subtrees,
      iteration: live.iteration,
    }
  }
  const all = savedAnalyses(node, position)
  const saved = all.find(({ analysis, isStale }) => !isStale && isBy(analysis, family)) ?? all[0]
  return {
    analysis: saved?.analysis,
    isStale: saved?.isStale ?? false,
    ownership: [],
    subtrees: [],
    iteration: undefined,
  }
}

/** The second engine's analysis, if the user has asked for one. */
export function secondOpinion(
  node: GameNode,
  position: Position,
  first: Analysis | undefined,
  live: LiveResults | undefined,
  family: string | undefined,
): Analysis | undefined {
  if (family === undefined) return undefined
  const saved = currentAnalyses(node, position)
  return [...(live ? [live.snapshot] : []), ...saved].find(
    (analysis) =>
      analysis.candidates.length > 0 &&
      !isBy(analysis, describeEngine(first?.engine ?? '').family) &&
      isBy(analysis, family),
  )
}
