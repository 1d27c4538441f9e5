// Works out what the window shows. A part stays the same object until its inputs change, which is
// how the sender knows what to leave out.
import { isBy, savedAnalyses } from '../analysis/saved-analysis'
import { describeEngine } from '../engine/descriptor'
import type { Analysis } from '../engine/engine'
import type { AnalysisView, GameView, GraphPoint, RolloutsView, View } from '../ipc/view'
import { describePlayers, gameInfo } from '../record/game-info'
import type { GameNode, GameTree } from '../record/game-tree'
import type { Position } from '../record/replay'
import {
  type AnalysisCache,
  type Moment,
  assessLine,
  leadingFamily,
  lossOf,
} from '../review/assessment'
import type { RolloutOutcome } from '../rollout/rollout-run'
import { rolloutEntries } from '../rollout/saved-rollouts'
import { estimate } from '../rollout/statistics'
import { verdicts } from '../rollout/verdict'
import { describePolicy } from '../trial/policy'
import type { LiveResults } from './live-analysis'
import type { OpenRecord } from './open-record'
import { outlineOf } from './outline'
import { positionView } from './position-view'
import { solverView } from './solver-view'
import type { Workbench } from './workbench'

function gameTitle(tree: GameTree, index: number): string {
  const info = gameInfo(tree)
  return [`${index + 1}. ${describePlayers(info) || 'Untitled'}`, info.date, info.result]
    .filter(Boolean)
    .join(', ')
}

function gameView(record: OpenRecord, gameTitles: readonly string[]): GameView {
  const { game, gameIndex, warnings, origin } = record
  const doubtfulEncoding = origin?.isEncodingInDoubt ? origin.encoding : undefined
  const { canUndo, canRedo } = game
  return {
    record: record.id,
    gameIndex,
    gameTitles,
    info: gameInfo(game.tree),
    warnings,
    doubtfulEncoding,
    canUndo,
    canRedo,
  }
}

function analysisView(
  node: GameNode,
  position: Position,
  live: LiveResults | undefined,
  family: string | undefined,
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
  const saved =
    all.find(({ analysis, isStale }) => !isStale && isBy(analysis, family ?? '')) ?? all[0]
  return {
    analysis: saved?.analysis,
    isStale: saved?.isStale ?? false,
    ownership: [],
    subtrees: [],
    iteration: undefined,
  }
}

/** The second engine's analysis, or without one any other family's that the node holds. */
function secondOpinion(
  node: GameNode,
  position: Position,
  first: Analysis | undefined,
  live: LiveResults | undefined,
  family: string | undefined,
): Analysis | undefined {
  const saved = savedAnalyses(node, position).flatMap(({ analysis, isStale }) =>
    isStale ? [] : analysis,
  )
  return [...(family && live ? [live.snapshot] : []), ...saved].find(
    (analysis) =>
      analysis.candidates.length > 0 &&
      !isBy(analysis, describeEngine(first?.engine ?? '').family) &&
      (family === undefined || isBy(analysis, family)),
  )
}

function graphPoint(moment: Moment): GraphPoint {
  const { node, moveNumber, standing } = moment
  return { node, moveNumber, standing, loss: lossOf(moment) }
}

function rolloutsView(
  node: GameNode,
  position: Position,
  outcomes: readonly RolloutOutcome[],
): RolloutsView {
  const entries = rolloutEntries(node, position)
  const rows = entries.map(({ rollout, lock }) => {
    if (!rollout) return { figures: undefined, lock }
    const { move, policy, seed, tally, komi } = rollout
    const outcome = outcomes.find(
      (each) =>
        each.node === node.id &&
        each.rollout.move === move &&
        each.rollout.tally.trials === tally.trials,
    )
    const history = [...tally.checkpoints.filter(({ trials }) => trials < tally.trials), tally].map(
      (sums) => estimate(sums, komi),
    )
    return {
      figures: {
        move,
        policy: describePolicy(policy),
        seed,
        estimate: estimate(tally, komi),
        history,
        ending: outcome?.ending,
      },
      lock,
    }
  })
  const usable = entries.flatMap(({ rollout, lock }) => (rollout && !lock ? [rollout] : []))
  return { rows, verdicts: verdicts(usable, position) }
}

export class ViewBuilder {
  private readonly memos = new Map<string, { inputs: readonly unknown[]; value: unknown }>()

  constructor(private readonly workbench: Workbench) {}

  build(): View {
    const { records, record, work, host, preferences, notice, recoverable } = this.workbench
    const { live, second, rollouts, solver } = work
    const { firstFamily, secondFamily } = work.roles
    const { game, origin, warnings } = record
    const { tree, cursor, revision } = game
    const node = tree.node(cursor)
    const edited = [game, revision]
    const line = game.line()

    const tabs = records.map(({ id, title, isDirty }) => ({ id, title, isDirty }))
    const titles = this.memo('titles', [record], () =>
      record.games.length > 1 ? record.games.map(gameTitle) : [],
    )
    const position = this.memo('position', [...edited, cursor], () =>
      positionView(tree, cursor, `${record.id} ${record.gameIndex} ${cursor}`),
    )
    const cache = this.memo('analyses', edited, (): AnalysisCache => new WeakMap())
    const outcomes = rollouts.game === game ? rollouts.outcomes : undefined
    const activity = work.activity()
    const engines = host.engines.statuses()
    const analysis = this.memo('analysis', [position, node, live.results, firstFamily], () =>
      analysisView(node, position, live.results, firstFamily),
    )
    return {
      tabs: this.memo('tabs', [JSON.stringify(tabs)], () => tabs),
      game: this.memo('game', [...edited, origin, warnings], () => gameView(record, titles)),
      outline: this.memo('outline', edited, () => outlineOf(tree)),
      position,
      analysis,
      secondOpinion: this.memo('second', [analysis, second.results, secondFamily], () =>
        secondOpinion(node, position, analysis.analysis, second.results, secondFamily),
      ),
      graph: this.memo('graph', [tree, line.end, firstFamily], () =>
        assessLine(tree, line, leadingFamily(tree, line, firstFamily, cache), cache).map(
          graphPoint,
        ),
      ),
      queue: this.memo('queue', [JSON.stringify(host.queue.status)], () => host.queue.status),
      engines: this.memo('engines', [JSON.stringify(engines)], () => engines),
      rollouts: this.memo('rollouts', [position, node.properties.YMR, outcomes], () =>
        rolloutsView(node, position, outcomes ?? []),
      ),
      solver: this.memo('solver', [position, solver.posed], () => solverView(solver, game)),
      activity: this.memo('activity', [JSON.stringify(activity)], () => activity),
      preferences,
      notice,
      recoverable,
    }
  }

  private memo<T>(name: string, inputs: readonly unknown[], compute: () => T): T {
    const last = this.memos.get(name)
    if (last && inputs.every((input, i) => input === last.inputs[i])) return last.value as T
    const value = compute()
    this.memos.set(name, { inputs, value })
    return value
  }
}
