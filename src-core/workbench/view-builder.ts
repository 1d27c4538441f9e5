// Works out what the window shows. A part stays the same object until its inputs change, which is
// how the sender knows what to leave out.
import type { GameView, JobView, WorkbenchView } from '../ipc/view'
import { inClauses } from '../messages/joining'
import { type Message, message } from '../messages/message'
import { describePlayers, gameInfo } from '../record/game-info'
import type { GameNode, GameTree, NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { ANALYSES } from '../results/analyses'
import { NETWORK_ROLLOUTS } from '../results/network-rollouts'
import { ROLLOUTS } from '../results/rollouts'
import type { AnalysisCache } from '../review/assessment'
import { analysisView, secondOpinion } from './analysis-view'
import { Memos } from './memos'
import type { OpenRecord } from './open-record'
import { outlineOf } from './outline'
import { positionView } from './position-view'
import { previewOf } from './preview'
import { type Graded, analystsIn, graphOf, lossAt, whyView } from './review-view'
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

export class ViewBuilder extends Memos {
  constructor(private readonly workbench: Workbench) {
    super()
  }

  build(): WorkbenchView {
    const { records, record, work, host, preferences, notice, recoverable, draft } = this.workbench
    const { language } = this.workbench
    const { live, second, recordJobs, solver, count } = work
    const { secondFamily } = work.roles
    const { game, origin, warnings } = record
    const { tree, cursor, revision } = game
    const node = tree.node(cursor)
    const edited = [game, revision]

    const ownTitle = JSON.stringify(gameTitle(tree, record.gameIndex))
    const titles = this.memo('titles', [record, record.gameCount, ownTitle], () =>
      record.games.length > 1 ? record.games.map(gameTitle) : [],
    )
    const position = this.memo('position', [...edited, cursor], () =>
      positionView(tree, cursor, `${record.id} ${record.gameIndex} ${cursor}`),
    )
    const reviewed = this.reviewParts()
    const { analyst } = reviewed.review
    const outcomes = recordJobs.outcomesIn(game)
    const analysis = this.memo('analysis', [position, node, live.results, analyst], () =>
      analysisView(node, position, live.results, analyst),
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
      ...reviewed,
      preview: this.memo(
        'preview',
        [draft, ...edited, cursor, analyst, language, work.jobs.running.length],
        () => previewOf(game, draft, analyst, language),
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
      sitting: this.unlessChanged('sitting', record.sitting?.view()),
      activity: this.unlessChanged('activity', work.activity()),
      jobs: this.unlessChanged('jobs', jobViews(this.workbench)),
      preferences,
      language,
      notice,
      recoverable,
    }
  }

  private reviewParts(): Pick<WorkbenchView, 'graph' | 'review' | 'lastLoss' | 'why'> {
    const { game } = this.workbench.record
    const { firstFamily } = this.workbench.work.roles
    const { tree, cursor, revision, chosenAnalyst } = game
    const [line, main] = [game.line(), Line.main(tree)]
    const cache = this.memo('analyses', [game, revision], (): AnalysisCache => new WeakMap())
    const { analysts, analyst } = this.memo(
      'analysts',
      [tree, line.end, firstFamily, chosenAnalyst],
      () => analystsIn(game, firstFamily, cache),
    )
    const whole = this.memo('game line', [tree, analyst], () => graphOf(tree, main, analyst, cache))
    const graph =
      line.end === main.end
        ? whole
        : this.memo('graph', [tree, line.end, analyst], () => graphOf(tree, line, analyst, cache))
    const lossOf = (id: NodeId): Graded | undefined => {
      const loss = graph.find(({ node }) => node === id)?.loss
      if (loss) return { loss, family: analyst }
      // The user's own move is graded by the engine in use, whoever reviewed the game.
      const isByAnother = game.isInVariation && firstFamily !== undefined && firstFamily !== analyst
      return isByAnother ? lossAt(tree, id, firstFamily, cache) : undefined
    }
    return {
      graph,
      review: this.memo('review', [whole, analysts], () => ({ game: whole, analysts, analyst })),
      lastLoss: this.memo('last loss', [graph, cursor], () => lossOf(cursor)?.loss),
      why: this.memo('why', [graph, cursor], () =>
        whyView(tree, lossOf(line.after(cursor) ?? cursor)),
      ),
    }
  }
}
