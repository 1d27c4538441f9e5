// Works out what the window shows. A part stays the same object until its inputs change, which is
// how the sender knows what to leave out.
import type { GameView, GraphPoint, JobView, View } from '../ipc/view'
import { inClauses } from '../messages/joining'
import { type Message, message } from '../messages/message'
import { describePlayers, gameInfo } from '../record/game-info'
import type { GameNode, GameTree } from '../record/game-tree'
import { ANALYSES } from '../results/analyses'
import { NETWORK_ROLLOUTS } from '../results/network-rollouts'
import { ROLLOUTS } from '../results/rollouts'
import {
  type AnalysisCache,
  type Moment,
  assessLine,
  leadingFamily,
  lossOf,
} from '../review/assessment'
import { analysisView, secondOpinion } from './analysis-view'
import type { OpenRecord } from './open-record'
import { outlineOf } from './outline'
import { positionView } from './position-view'
import { rolloutsView } from './rollouts-view'
import { solverView } from './solver-view'
import type { Workbench } from './workbench'

function gameTitle(tree: GameTree, index: number): Message {
  const info = gameInfo(tree)
  const title = describePlayers(info) || message('record.untitled')
  const numbered = message('record.numbered', { number: index + 1, title })
  return inClauses([numbered, info.date, info.result].filter(Boolean))
}

function gameView(record: OpenRecord, gameTitles: readonly Message[]): GameView {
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

function graphPoint(moment: Moment): GraphPoint {
  const { node, moveNumber, standing } = moment
  return { node, moveNumber, standing, loss: lossOf(moment) }
}

/** A verdict by playouts also tells what the search says. */
function rolloutInputs({ properties }: GameNode): unknown[] {
  const played = properties[ROLLOUTS.property]
  return [properties[NETWORK_ROLLOUTS.property], played, played && properties[ANALYSES.property]]
}

function jobViews({ work, records, record }: Workbench): JobView[] {
  return work.jobs.running.map(({ id, kind, game, place, progress }) => ({
    id,
    kind,
    title: records.find((each) => each.holds(game))?.title ?? '',
    moveNumber: place?.moveNumber,
    // The solver's panel follows a problem down its variations, and the rollouts' is for one position.
    isInSight: game === record.game && (kind !== 'rollout' || !place || place.node === game.cursor),
    progress,
  }))
}

export class ViewBuilder {
  private readonly memos = new Map<string, { inputs: readonly unknown[]; value: unknown }>()

  constructor(private readonly workbench: Workbench) {}

  build(): View {
    const { records, record, work, host, preferences, notice, recoverable } = this.workbench
    const { live, second, recordJobs, solver, count } = work
    const { firstFamily, secondFamily } = work.roles
    const { game, origin, warnings } = record
    const { tree, cursor, revision } = game
    const node = tree.node(cursor)
    const edited = [game, revision]
    const line = game.line()

    const titles = this.memo('titles', [record, record.gameCount], () =>
      record.games.length > 1 ? record.games.map(gameTitle) : [],
    )
    const position = this.memo('position', [...edited, cursor], () =>
      positionView(tree, cursor, `${record.id} ${record.gameIndex} ${cursor}`),
    )
    const cache = this.memo('analyses', edited, (): AnalysisCache => new WeakMap())
    const outcomes = recordJobs.outcomesIn(game)
    const analysis = this.memo('analysis', [position, node, live.results, firstFamily], () =>
      analysisView(node, position, live.results, firstFamily),
    )
    return {
      tabs: this.unlessChanged(
        'tabs',
        records.map(({ id, title, isDirty }) => ({ id, title, isDirty })),
      ),
      game: this.memo('game', [...edited, origin, warnings, titles], () =>
        gameView(record, titles),
      ),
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
      instinct: work.glance.instinct,
      networks: this.unlessChanged('networks', host.networks.status),
      queue: this.unlessChanged('queue', host.queue.status),
      engines: this.unlessChanged('engines', host.engines.statuses()),
      rollouts: this.memo('rollouts', [position, outcomes, ...rolloutInputs(node)], () =>
        rolloutsView(node, position, outcomes ?? []),
      ),
      solver: this.memo('solver', [position, solver.posed], () => solverView(solver, game)),
      count: this.memo('count', [position, count.isOn, count.finding], () => count.view(game)),
      activity: this.unlessChanged('activity', work.activity()),
      jobs: this.unlessChanged('jobs', jobViews(this.workbench)),
      preferences,
      notice,
      recoverable,
    }
  }

  /** For a small part that is cheaper to make and compare than to trace to its inputs. */
  private unlessChanged<T>(name: string, value: T): T {
    return this.memo(name, [JSON.stringify(value)], () => value)
  }

  private memo<T>(name: string, inputs: readonly unknown[], compute: () => T): T {
    const last = this.memos.get(name)
    if (last && inputs.every((input, i) => input === last.inputs[i])) return last.value as T
    const value = compute()
    this.memos.set(name, { inputs, value })
    return value
  }
}
