// The search that follows the user round the record.
import { analyse } from '../analysis/analyse'
import {
  type Engine,
  type Iteration,
  type Search,
  type Snapshot,
  engineObjection,
} from '../engine/engine'
import type { SearchSettings } from '../engine/settings'
import { type Move, PASS, allPoints } from '../go/coordinates'
import type { Restriction, Subtree } from '../ipc/view'
import type { Listener } from '../jobs/job-list'
import type { NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { type Position, Replay } from '../record/replay'
import { fingerprint } from '../results/fingerprint'
import type { EngineRoster } from './engine-roster'
import type { OpenGame } from './open-game'
import { Task } from './task'

/** What the search has to show for the position on the board. */
export interface LiveResults {
  readonly snapshot: Snapshot
  readonly subtrees: readonly Subtree[]
  readonly iteration: Iteration | undefined
  readonly visitsPerSecond: number
}

interface Subject {
  readonly game: OpenGame
  readonly node: NodeId
  readonly position: Position
  readonly settings: SearchSettings
  /** Its name in the roster. */
  readonly engine: string | null
  /** Changes when the search must start over. */
  readonly key: string
}

const MOST_OPENED_NODES = 12

function firstMovesUnder(restriction: Restriction | undefined, position: Position): Move[] {
  if (!restriction) return []
  const { mode, points } = restriction
  return mode === 'only'
    ? [...points]
    : [...allPoints(position).filter((point) => !points.includes(point)), PASS]
}

export class LiveAnalysis {
  isOn = false
  restriction: Restriction | undefined
  results: LiveResults | undefined
  private subject: Subject | undefined
  private openedPaths: (readonly Move[])[] = []
  /** Kept from one position to the next, for its tree. */
  private opened: { readonly engine: Engine; readonly search: Search } | undefined
  private readonly task: Task

  constructor(
    private readonly engines: EngineRoster,
    private readonly listener: Listener,
  ) {
    this.task = new Task({
      changed: () => listener.changed(),
      failed: (error) => {
        this.isOn = false
        listener.failed(error)
      },
    })
  }

  /** Nothing more will come of it unasked. */
  get isAtRest(): boolean {
    return !this.isOn && this.task.isAtRest
  }

  /** Call this whenever the board or the settings may have changed. */
  follow(game: OpenGame, settings: SearchSettings, engine: string | null): void {
    const { tree, cursor: node } = game
    const position = Replay.to(tree, node).position()
    const key = JSON.stringify([
      node,
      fingerprint(position),
      Line.through(tree, node).moveAfter(tree, node),
      settings,
      engine,
    ])
    if (game === this.subject?.game && key === this.subject.key) return
    // Analysis was asked for in one game, and doesn't spill over into the next that is opened.
    if (game !== this.subject?.game) this.isOn = false
    if (game !== this.subject?.game || node !== this.subject.node) this.restriction = undefined
    this.subject = { game, node, position, settings, engine, key }
    this.forgetResults()
  }

  setOn(isOn: boolean): void {
    this.isOn = isOn
    this.restart()
  }

  stop(): Promise<void> {
    this.isOn = false
    return this.task.stop()
  }

  /** Resolves once the present search, having been stopped or left, has put its last results in the record. */
  get ended(): Promise<void> {
    return this.task.ended
  }

  /** Makes way for what the record holds. */
  dismiss(): void {
    this.isOn = false
    this.forgetResults()
  }

  restrict(restriction: Restriction | undefined): void {
    this.restriction = restriction?.points.length ? restriction : undefined
    this.forgetResults()
  }

  /** Adds the tree below the end of `path` to what is reported. */
  openBranch(path: readonly Move[]): void {
    this.openedPaths = [...this.openedPaths, path].slice(-MOST_OPENED_NODES)
    if (!this.isOn && this.subject?.engine === null)
      this.whilePaused(() => Promise.resolve(this.results?.iteration))
  }

  stepOnce(): void {
    this.isOn = false
    this.whilePaused((search) => search.step())
  }

  private forgetResults(): void {
    // A new object, so that snapshots still on their way belong to the old one.
    this.subject &&= { ...this.subject }
    this.results = undefined
    this.openedPaths = []
    this.restart()
  }

  private restart(): void {
    const { subject } = this
    // It stays on through a position that it can't search, and picks up again at the next.
    if (!this.isOn || !subject || engineObjection(subject.position)) return void this.task.stop()
    this.task.start(async (signal) => {
      let last: { time: number; visits: number } | undefined
      await this.run(subject, undefined, signal, async (snapshot) => {
        const now = {
          time: performance.now(),
          visits: snapshot.visitsAfresh ?? snapshot.visits,
        }
        const speed = last?.visits
          ? ((now.visits - last.visits) * 1000) / (now.time - last.time)
          : 0
        const before = this.results?.visitsPerSecond || speed
        last = now
        await this.publish(subject, snapshot, undefined, before + (speed - before) / 5)
      })
    })
  }

  private whilePaused(act: (search: Search) => Promise<Iteration | undefined>): void {
    const { subject } = this
    if (!subject) return
    this.task.start(async (signal) => {
      await this.run(subject, 0, signal)
      const iteration = await act(await this.searchFor(subject, signal))
      await this.publish(subject, await this.run(subject, 0, signal), iteration, 0)
    })
  }

  private async searchFor(subject: Subject, signal: AbortSignal): Promise<Search> {
    const engine = await this.engines.supplier(subject.engine)(signal)
    if (engine === this.opened?.engine) return this.opened.search
    const search = engine.openSearch('foreground')
    this.opened?.search.close()
    this.opened = { engine, search }
    return search
  }

  private async run(
    subject: Subject,
    visits: number | undefined,
    signal: AbortSignal,
    onSnapshot?: (snapshot: Snapshot) => Promise<void>,
  ): Promise<Snapshot> {
    const { game, node, position, settings } = subject
    const firstMoves = firstMovesUnder(this.restriction, position)
    const search = await this.searchFor(subject, signal)
    return analyse(search, game, { node, settings, visits, firstMoves }, signal, onSnapshot)
  }

  /** A snapshot that arrives after the user has moved on is dropped. */
  private async publish(
    subject: Subject,
    snapshot: Snapshot,
    iteration: Iteration | undefined,
    visitsPerSecond: number,
  ): Promise<void> {
    const subtrees = await Promise.all(
      this.openedPaths.map(async (path) => ({
        path,
        branches: (await this.opened?.search.branchesBelow(path)) ?? [],
      })),
    )
    if (subject !== this.subject) return
    this.results = { snapshot, subtrees, iteration, visitsPerSecond }
    this.listener.changed()
  }
}
