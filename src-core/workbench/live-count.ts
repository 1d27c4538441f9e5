// The counting mode. It comes on by itself where both players have passed, and ends when the user
// leaves the position.
import { withGroupTurned } from '../count/amend'
import type { Examiner } from '../count/examine'
import { type Finding, NO_FINDING, proposeDead, recordedFinding } from '../count/finding'
import { decidesGame, holdsCount, marginIn, withCount } from '../count/marks'
import { countRecord, endsWithTwoPasses } from '../count/record-count'
import type { Model } from '../engine/model'
import type { Point } from '../go/coordinates'
import type { CountView } from '../ipc/view'
import type { Listener } from '../jobs/job-list'
import { gameInfo } from '../record/game-info'
import type { NodeId } from '../record/game-tree'
import { Replay } from '../record/replay'
import { attemptAt } from '../solver/saved-problem'
import type { OpenGame } from './open-game'
import { Task } from './task'

export class LiveCount {
  isOn = false
  /** Absent while Yomi is looking for the dead stones. */
  finding: Finding | undefined
  private place: { readonly game: OpenGame; readonly node: NodeId } | undefined
  /** All that a finding rests on. The komi is not part of it. */
  private basis: string | undefined
  private model: Model | undefined
  private readonly task: Task

  constructor(
    private readonly examiner: Examiner,
    listener: Listener,
  ) {
    this.task = new Task({
      changed: () => listener.changed(),
      failed: (error) => {
        this.finding ??= NO_FINDING
        listener.failed(error)
      },
    })
  }

  /** Call this whenever the board may have changed. */
  follow(game: OpenGame, model: Model | undefined): void {
    const { tree, cursor: node } = game
    this.model = model
    if (game !== this.place?.game || node !== this.place.node) {
      this.place = { game, node }
      void this.stop()
      // In a problem, a pass only stands for a move elsewhere.
      this.isOn = endsWithTwoPasses(tree, node) && !attemptAt(tree, node)
    }
    if (!this.isOn) return
    const position = Replay.to(tree, node).position()
    const recorded = recordedFinding(tree.node(node), position)
    const basis = JSON.stringify([
      position.black,
      position.white,
      position.rules.isFriendly,
      recorded,
    ])
    if (basis === this.basis) return
    this.basis = basis
    if (recorded) this.settle(recorded)
    else this.propose(game)
  }

  stop(): Promise<void> {
    this.isOn = false
    this.basis = this.finding = undefined
    return this.task.stop()
  }

  toggle(): void {
    if (this.isOn) void this.stop()
    else this.isOn = true
  }

  propose({ tree, cursor }: OpenGame): void {
    const position = Replay.to(tree, cursor).position()
    this.finding = undefined
    this.task.start(async (signal) => {
      const finding = await proposeDead(this.examiner, position, this.model, signal)
      if (!signal.aborted) this.finding = finding
    })
  }

  turnGroup({ tree, cursor }: OpenGame, stone: Point): void {
    const { finding } = this
    const replay = Replay.to(tree, cursor)
    if (!finding || !replay.board.at(stone)) return
    const dead = withGroupTurned(replay.position(), finding.dead, stone)
    const unsure = finding.unsure.filter(
      (each) => dead.includes(each) === finding.dead.includes(each),
    )
    this.settle({ source: 'user', dead, unsure })
  }

  record(game: OpenGame): void {
    const { tree, cursor } = game
    if (!this.finding) return
    game.edit([withCount(tree, cursor, countRecord(tree, cursor, this.finding).count), cursor])
  }

  view({ tree, cursor }: OpenGame): CountView | undefined {
    if (!this.finding) return this.isOn ? { outcome: undefined } : undefined
    const { source, unsure } = this.finding
    const { count, cautions } = countRecord(tree, cursor, this.finding)
    const isRecorded = holdsCount(tree, cursor, Replay.to(tree, cursor).position(), count)
    return {
      outcome: {
        count,
        source,
        unsure,
        cautions,
        isRecorded,
        changesResult:
          decidesGame(tree, cursor) && marginIn(gameInfo(tree).result) !== count.blackLead,
      },
    }
  }

  private settle(finding: Finding): void {
    void this.task.stop()
    this.finding = finding
  }
}
