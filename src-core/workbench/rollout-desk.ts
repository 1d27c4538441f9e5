// Starts and stops the window's rollouts.
import { searchedBy } from '../engine/descriptor'
import { UserError, required } from '../errors'
import type { Move } from '../go/coordinates'
import { type Preferences, stopRulesOf } from '../ipc/preferences'
import type { NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { type Ranker, bestMoves, playedAndBest } from '../rollout/pick-moves'
import { type RolloutOutcome, type RolloutProgress, RolloutRun } from '../rollout/rollout-run'
import { replaceRolloutEntry } from '../rollout/saved-rollouts'
import {
  type Target,
  entryOf,
  nodesWithRollouts,
  savedTargets,
  withContexts,
} from '../rollout/targets'
import { policyNamed } from '../trial/policy'
import type { EngineRoles } from './engine-roles'
import type { OpenGame } from './open-game'
import { type Listener, Task } from './task'

/** Moves at the position on the board (null for the position itself), or a way to find them. */
export type RolloutChoice = readonly (Move | null)[] | 'best' | 'played' | 'saved' | 'everything'

const BEST_MOVES = 3

async function chooseTargets(
  ranker: Ranker,
  node: NodeId,
  choice: RolloutChoice,
): Promise<Target[]> {
  const at = (moves: readonly (Move | null)[]): Target[] => moves.map((move) => ({ node, move }))
  if (typeof choice !== 'string') return at(choice)
  if (choice === 'best') return at(await bestMoves(ranker, node, BEST_MOVES))
  if (choice === 'played') return at(await playedAndBest(ranker, node))
  const { tree } = ranker.holder
  const saved = savedTargets(tree, choice === 'saved' ? [node] : nodesWithRollouts(tree))
  if (saved.length === 0) throw new UserError('There is no rollout to extend yet.')
  return saved
}

export class RolloutDesk {
  progress: RolloutProgress | undefined
  /** Why the last run's rollouts ended. */
  outcomes: readonly RolloutOutcome[] = []
  game: OpenGame | undefined
  private readonly task: Task

  constructor(private readonly listener: Listener) {
    this.task = new Task(listener)
  }

  get isRunning(): boolean {
    return this.task.isRunning
  }

  start(
    game: OpenGame,
    choice: RolloutChoice,
    preferences: Preferences,
    { forLongJobs, settings, compute }: EngineRoles,
  ): void {
    const node = game.cursor
    this.progress = undefined
    this.task.start(async (signal) => {
      this.game = game
      this.outcomes = []
      const engine = await forLongJobs(signal)
      if (!game.tree.find(node)) return
      const targets = await chooseTargets(
        { engine, holder: game, line: Line.through(game.tree, node), settings, signal },
        node,
        choice,
      )
      if (signal.aborted || !game.tree.find(node)) return
      const policy = required(
        policyNamed(preferences.rolloutPolicy, preferences.rolloutTruncation),
        'The policy',
      )
      game.tree = withContexts(game.tree, targets, {
        policy: preferences.rolloutByEngine
          ? searchedBy(engine.describe(settings), policy)
          : policy,
        seed: preferences.rolloutSeed ?? undefined,
      })
      const plan = {
        targets,
        trials: preferences.rolloutTrials,
        rules: stopRulesOf(preferences),
        ...compute,
      }
      const run = new RolloutRun(engine, game, plan)
      if (run.warning) this.listener.failed(new UserError(run.warning))
      this.listener.changed()
      this.outcomes = await run.run(signal, () => {
        this.progress = run.progress()
        this.listener.changed()
      })
    })
  }

  stop(): Promise<void> {
    return this.task.stop()
  }

  /** Throws a usable rollout away, as an edit that can be undone. */
  discardMove(game: OpenGame, move: Move | null): void {
    const text = entryOf(game.tree, { node: game.cursor, move })
    if (text !== undefined) this.discardEntry(game, text)
  }

  discardEntry(game: OpenGame, text: string): void {
    const node = game.cursor
    this.outcomes = []
    game.edit([replaceRolloutEntry(game.tree, node, text, undefined), node], {
      discards: [{ node, text }],
    })
  }
}
