// Turns the user's wishes and preferences into reviews, comparisons and rollouts of the game on the board.
import { FEWEST_READINGS } from '../compare/comparison'
import { describeEngine, outranks, reviewVisits, searchedBy } from '../engine/descriptor'
import { UserError, required } from '../errors'
import { stopRulesOf } from '../ipc/preferences'
import { type CompareOrder, compareJob } from '../jobs/compare-job'
import type { JobLabel, JobList, Listener } from '../jobs/job-list'
import { reviewJob } from '../jobs/review-job'
import { type RolloutOrder, rolloutJob } from '../jobs/rollout-job'
import { message } from '../messages/message'
import type { Progress } from '../progress'
import { boardSize } from '../record/game-info'
import type { NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import { NETWORK_ROLLOUTS } from '../results/network-rollouts'
import { ROLLOUTS, type Rollout, rolloutName } from '../results/rollouts'
import type { Shelf } from '../results/shelf'
import { lookAhead } from '../review/look-ahead'
import type { ReviewScope } from '../review/review-run'
import type { RolloutChoice } from '../rollout/choice'
import type { RolloutOutcome } from '../rollout/rollout-run'
import { policyNamed } from '../trial/policy'
import type { EngineRoles } from './engine-roles'
import type { OpenGame } from './open-game'
import { analystsIn, lossAt } from './review-view'

/** The position on the board, as the place of a job. */
export function placeOnBoard({ tree, cursor }: OpenGame): JobLabel<OpenGame>['place'] {
  return { node: cursor, moveNumber: Replay.to(tree, cursor).moveNumber }
}

/** Throws away the entry at `index` of the node on the board, as an edit that can be undone. */
function discardFrom<Result>(
  shelf: Shelf<Result>,
  game: OpenGame,
  index: number,
): Result | undefined {
  const { tree, cursor: node } = game
  const entry = shelf.entries(tree.node(node), boardSize(tree))[index]
  if (!entry) return undefined
  game.edit([shelf.without(tree, node, [entry]), node], { discards: [{ ...entry, node, shelf }] })
  return entry.result
}

export class RecordJobs {
  private readonly outcomes = new WeakMap<OpenGame, readonly RolloutOutcome[]>()

  constructor(
    private readonly jobs: JobList<OpenGame | undefined>,
    private readonly listener: Listener,
  ) {}

  /** Why the rollouts that have been run in the game ended. */
  outcomesIn(game: OpenGame): readonly RolloutOutcome[] | undefined {
    return this.outcomes.get(game)
  }

  /** Reviews the game, or the variation that is on the board. */
  review(
    game: OpenGame,
    scope: ReviewScope,
    { forLongJobs, settings, compute, model }: EngineRoles,
  ): void {
    const line = game.isInVariation ? game.line() : Line.main(game.tree)
    if (line.movesIn(game.tree) === 0) throw new UserError(message('workbench.nothing-to-review'))
    const order = { line, scope, settings, model, device: compute.device }
    void this.jobs.start({ kind: 'review', game, topic: String(line.end) }, async (context) => {
      const engine = await forLongJobs(context.signal)
      const { family } = engine.describe(settings)
      game.chosenAnalyst = { family, whileUsing: family }
      await reviewJob(engine, game, order)(context)
    })
  }

  /** Reads on from the moves that were played at `nodes`, and from the better ones. */
  explain(game: OpenGame, nodes: readonly NodeId[], roles: EngineRoles): void {
    const { tree } = game
    const { settings, analyst, firstFamily } = roles
    const reviewer = analystsIn(game, firstFamily).analyst
    if (outranks(reviewer, analyst.name))
      throw new UserError(
        message('workbench.weaker-than-reviewer', { reviewer: describeEngine(reviewer).shortName }),
      )
    const losses = nodes.flatMap((node) => {
      const played = [game.line(), Line.main(tree)]
        .map((line) => line.after(node))
        .find((id) => id !== undefined)
      if (played === undefined) return []
      return (lossAt(tree, played, reviewer) ?? lossAt(tree, played, analyst.family))?.loss ?? []
    })
    const plan = { losses, settings, visits: reviewVisits(analyst, boardSize(tree)) }
    void this.jobs.start({ kind: 'review', game }, async ({ signal, report }) =>
      lookAhead(await roles.thinker(roles.first).supplier(signal), game, plan, signal, (share) =>
        report({ count: 0, share, secondsLeft: undefined }),
      ),
    )
  }

  compare(game: OpenGame, choice: RolloutChoice, roles: EngineRoles): void {
    const { forComparing, model, compute, preferences } = roles
    const place = choice.kind === 'everything' ? undefined : placeOnBoard(game)
    const order: CompareOrder = {
      line: game.line(),
      node: game.cursor,
      choice,
      model,
      analyst: roles.first === null ? undefined : roles.firstFamily,
      budget: { seconds: preferences.compareSeconds },
      ...compute,
      seed: preferences.rolloutSeed ?? undefined,
    }
    const topic = `compare ${place?.node}`
    void this.jobs.start({ kind: 'rollout', game, place, topic }, async (context) => {
      const engine = await forComparing(context.signal)
      // The user is waiting for the first verdict, so live analysis waits too.
      const relax = engine.hurry?.()
      const report = (progress: Progress): void => {
        if (progress.count >= 2 * FEWEST_READINGS) relax?.()
        context.report(progress)
      }
      await compareJob(engine, game, order)({ ...context, report }).finally(relax)
    })
  }

  rollOut(game: OpenGame, choice: RolloutChoice, roles: EngineRoles, isBeside = false): void {
    const { forLongJobs, settings, compute, preferences } = roles
    const [node, line] = [game.cursor, game.line()]
    const { rolloutPolicy, rolloutTruncation, rolloutByEngine } = preferences
    const policy = required(policyNamed(rolloutPolicy, rolloutTruncation), 'The policy')
    const place = choice.kind === 'everything' ? undefined : placeOnBoard(game)
    void this.jobs.start({ kind: 'rollout', game, place }, async (context) => {
      const engine = await forLongJobs(context.signal)
      const order: RolloutOrder = {
        ...compute,
        line,
        node,
        choice,
        settings,
        policy: rolloutByEngine ? searchedBy(engine.describe(settings), policy) : policy,
        seed: preferences.rolloutSeed ?? undefined,
        isBeside,
        trials: preferences.rolloutTrials,
        rules: stopRulesOf(preferences),
        onBegin: ({ warning }) => warning && this.listener.failed(new UserError(warning)),
      }
      const ended = await rolloutJob(engine, game, order)(context)
      this.forgetOutcomes(game, ended)
      this.outcomes.set(game, [...(this.outcomes.get(game) ?? []), ...ended])
    })
  }

  discard(game: OpenGame, index: number): Rollout | undefined {
    const rollout = discardFrom(ROLLOUTS, game, index)
    if (rollout) this.forgetOutcomes(game, [{ node: game.cursor, rollout }])
    return rollout
  }

  discardComparison(game: OpenGame, index: number): void {
    discardFrom(NETWORK_ROLLOUTS, game, index)
  }

  private forgetOutcomes(
    game: OpenGame,
    outdated: readonly Pick<RolloutOutcome, 'node' | 'rollout'>[],
  ): void {
    const names = new Set(outdated.map(({ node, rollout }) => rolloutName(node, rollout)))
    const others = this.outcomes
      .get(game)
      ?.filter(({ node, rollout }) => !names.has(rolloutName(node, rollout)))
    this.outcomes.set(game, others ?? [])
  }
}
