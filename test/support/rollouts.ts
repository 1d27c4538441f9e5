import { boardSize } from '#core/record/game-info'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { Replay } from '#core/record/replay'
import { rolloutEntries } from '#core/results/rollouts'
import { RolloutRun } from '#core/rollout/rollout-run'
import { NO_STOP_RULES, type StopRules } from '#core/rollout/stop-rules'
import { targetsFor, withRollouts } from '#core/rollout/targets'
import { policyNamed } from '#core/trial/policy'
import type { TrialRunner } from '#core/trial/runner'
import { BuiltInEngine } from '../../src-main/engine/built-in-engine'
import { move } from './games'

export const engine = new BuiltInEngine()

interface Options {
  runner?: TrialRunner
  policy?: string
  truncation?: number
  seed?: number
  threads?: number
  rules?: Partial<StopRules>
  /** Stops the run once this many steps are in the record. */
  steps?: number
  onStep?: (tree: GameTree) => void
}

/** Rolls out moves at the root, such as "E5 C3". */
export async function rollOut(
  tree: GameTree,
  vertices: string,
  trials: number,
  options: Options = {},
) {
  const { policy = 'tactical', truncation, seed = 1, threads = 2, steps = Infinity } = options
  const subjects = vertices
    .split(' ')
    .map((vertex) => ({ node: ROOT, move: move(vertex, boardSize(tree)) }))
  const targets = targetsFor(tree, subjects, policyNamed(policy, truncation)!)
  const holder = { tree: withRollouts(tree, targets, seed) }
  const stop = new AbortController()
  let taken = 0
  const run = new RolloutRun(options.runner ?? engine, holder, {
    targets,
    trials,
    threads,
    device: 'auto',
    rules: { ...NO_STOP_RULES, ...options.rules },
  })
  const outcomes = await run.run(stop.signal, () => {
    options.onStep?.(holder.tree)
    if (++taken >= steps) stop.abort()
  })
  return { tree: holder.tree, outcomes }
}

export const entriesOf = (tree: GameTree, node = ROOT) =>
  rolloutEntries(tree.node(node), Replay.to(tree, node).position())
export const trialsOf = (tree: GameTree) =>
  entriesOf(tree).map(({ rollout }) => rollout?.tally.trials)

/** A worker's, for running the queue's jobs without a queue. */
export const EQUIPMENT = {
  engine,
  signatures: { of: async () => 'ours' },
  findModel: async () => undefined,
  threads: 1,
  device: 'cpu',
} as const
export const NEVER = new AbortController().signal
