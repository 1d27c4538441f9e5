// Looks again at a review's mistakes, each beside the move that the engine preferred.
import { CompareRun } from '../compare/compare-run'
import { type Comparison, againstFirst } from '../compare/comparison'
import { enter } from '../compare/entrants'
import type { Device } from '../compute'
import { describeBuiltIn, reviewVisits } from '../engine/descriptor'
import type { Engine } from '../engine/engine'
import type { Model } from '../engine/model'
import { type SearchSettings, searchSettings } from '../engine/settings'
import type { Move } from '../go/coordinates'
import { type Progress, secondsLeftAt } from '../progress'
import { boardSize } from '../record/game-info'
import type { NodeId, TreeHolder } from '../record/game-tree'
import type { Line } from '../record/line'
import { replayer } from '../record/replay'
import { RolloutRun } from '../rollout/rollout-run'
import { NO_STOP_RULES } from '../rollout/stop-rules'
import { PLAYOUT_LEGALITY, targetsFor, withRollouts } from '../rollout/targets'
import { VERDICT_CONFIDENCE } from '../rollout/verdict'
import { DEFAULT_POLICY } from '../trial/policy'
import { trialsFor } from '../trial/reading'
import { assessLine, lossesOf } from './assessment'
import { worstMoves } from './worst-moves'

/** Each of the two moves gets so many times a position's budget, which is more than it has had. */
const VISITS_PER_BUDGET = 6
const FEWEST_TRIALS = 4

export interface Mistake {
  readonly node: NodeId
  readonly played: Move
  readonly best: Move
}

export interface ConfirmPlan {
  /** The review's own. */
  readonly settings: SearchSettings
  readonly visits: number
  readonly model: Model | undefined
  /** If given, the moves are also played out so many times. */
  readonly playouts: number | undefined
  readonly device: Device
}

type Report = (progress: Progress) => void

/** Resolves with the played move set against the best, unless `signal` comes too soon for that. */
export async function compareWithBest(
  engine: Engine,
  holder: TreeHolder,
  { node, played, best }: Mistake,
  { settings, visits, model, device }: Omit<ConfirmPlan, 'playouts'>,
  signal: AbortSignal | undefined,
  report: Report = () => undefined,
): Promise<Comparison | undefined> {
  if (signal?.aborted || !holder.tree.find(node)) return undefined
  const { threads, seed } = settings
  const reader = describeBuiltIn(searchSettings({}, model))
  const isReviewer = engine.describe(settings).name === reader.name
  const ownVisits = isReviewer ? visits : reviewVisits(reader, boardSize(holder.tree))
  const budget = { trials: Math.max(trialsFor(VISITS_PER_BUDGET * ownVisits), FEWEST_TRIALS) }
  const entry = { node, moves: [best, played], network: reader.name, seed }
  const { tree, position, rollouts } = enter(holder.tree, entry)
  holder.tree = tree
  const run = new CompareRun(engine, holder, { node, position, rollouts, budget, threads, device })
  const extended = (await run.run(signal, report)).map(({ rollout }) => rollout)
  return againstFirst(position.toPlay, extended)[0]
}

async function compareAll(
  engine: Engine,
  holder: TreeHolder,
  mistakes: readonly Mistake[],
  plan: ConfirmPlan,
  signal: AbortSignal | undefined,
  report: Report,
): Promise<void> {
  const started = performance.now()
  for (const [index, mistake] of mistakes.entries()) {
    await compareWithBest(engine, holder, mistake, plan, signal, (progress) => {
      const share = (index + (progress.share ?? 0)) / mistakes.length
      report({ count: index, share, secondsLeft: secondsLeftAt(share, started) })
    })
  }
}

/** One that is not confirmed gives up its place among the worst, so they are chosen afresh each time. */
export async function confirmWorstMoves(
  engine: Engine,
  holder: TreeHolder,
  line: Line,
  plan: ConfirmPlan,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { name } = engine.describe(plan.settings)
  const done = new Set<NodeId>()
  while (!signal?.aborted) {
    const losses = lossesOf(assessLine(holder.tree, line, name))
    const next = worstMoves(holder.tree, line, losses).find(({ before }) => !done.has(before))
    if (!next) return
    const { before: node, move: played, best } = next
    done.add(node)
    await compareWithBest(engine, holder, { node, played, best }, plan, signal)
  }
}

export async function confirm(
  engine: Engine,
  holder: TreeHolder,
  mistakes: readonly Mistake[],
  plan: ConfirmPlan,
  signal: AbortSignal | undefined,
  report: Report,
): Promise<void> {
  await compareAll(engine, holder, mistakes, plan, signal, report)
  const { settings, playouts: trials, device } = plan
  if (trials === undefined || signal?.aborted) return
  const replayTo = replayer(holder.tree)
  const subjects = mistakes.flatMap(({ node, played, best }) => {
    const moves = [played, best]
    const replay = holder.tree.find(node) && replayTo(node)
    const canPlayOut = replay && !moves.some((move) => replay.refusal(move, PLAYOUT_LEGALITY))
    return canPlayOut ? moves.map((move) => ({ node, move })) : []
  })
  const targets = targetsFor(holder.tree, subjects, DEFAULT_POLICY)
  holder.tree = withRollouts(holder.tree, targets, settings.seed)
  const rules = { ...NO_STOP_RULES, confidence: VERDICT_CONFIDENCE }
  const { threads } = settings
  const run = new RolloutRun(engine, holder, { targets, trials, rules, threads, device })
  await run.run(signal, () => report(run.progress()))
}
