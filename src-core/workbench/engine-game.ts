// A game against an engine. Whenever the board stands at the game's end with the engine to play, it
// moves, however the user got there. So undo and redo need no care of their own.
import { describeComparison, describeLossAlone } from '../compare/verdict'
import { formatScore, marginIn } from '../count/marks'
import { endsWithTwoPasses } from '../count/record-count'
import { UserError } from '../errors'
import { type Color, type Move, opponent } from '../go/coordinates'
import type { SittingAction } from '../ipc/commands'
import type { EngineGameView, Objection } from '../ipc/sitting-view'
import { type Message, message } from '../messages/message'
import { isLateEnoughToResign } from '../play/resigning'
import { bareGameBefore } from '../practice/bare-game'
import { objectionTo } from '../practice/objection'
import { playMoves, withHeader } from '../record/edits'
import { boardSize, gameInfo } from '../record/game-info'
import type { NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import { textValue } from '../record/values'
import { pause } from '../waiting'
import type { OpenGame } from './open-game'
import type { Opponent } from './opponent'
import type { Sitting } from './sitting'
import { type SittingHost, consultTutor } from './sitting-host'
import { Task } from './task'
import { thinkOfMove } from './thinker'

/** A stone that came at once would be missed. */
const SHORTEST_TURN_MILLISECONDS = 350

let turns = 0
const nextTurnKey = (): string => `turn ${++turns}`

export class EngineGame implements Sitting {
  readonly hidesAnswers = false
  /** Whether this is the record's own game, and not a variation or a finished game played on. */
  private readonly isRecorded: boolean
  private readonly task: Task
  /** The turn that the engine is at work on. */
  private subject: string | undefined
  /** A move and its answer are undone together, and so is the result that they lead to. */
  private mergeKey = nextTurnKey()
  private unweighed: { readonly node: NodeId; readonly move: Move } | undefined
  private objection: (Objection & { readonly node: NodeId }) | undefined
  private isHalted = false
  private countedLead: number | undefined
  private resignation: string | undefined

  constructor(
    private readonly game: OpenGame,
    readonly opponent: Opponent,
    private readonly host: SittingHost,
  ) {
    const isAtEnd = Line.main(game.tree).end === game.cursor
    this.isRecorded = isAtEnd && gameInfo(game.tree).result === ''
    this.task = new Task({
      changed: () => host.changed(),
      failed: (error) => {
        this.isHalted = true
        host.failed(error)
      },
    })
  }

  get isOver(): boolean {
    return this.result !== '' || endsWithTwoPasses(this.game.tree, this.end)
  }

  play(move: Move): boolean {
    const { game } = this
    if (this.isOver) return false
    if (this.isEngineToPlay)
      throw new UserError(message('play.not-your-turn', { name: this.opponent.name }))
    const [tree, node] = playMoves(game.tree, game.cursor, [move])
    this.mergeKey = nextTurnKey()
    this.objection = undefined
    this.isHalted = false
    this.unweighed = { node, move }
    game.edit([this.isRecorded ? tree.promoting(node) : tree, node], { mergeKey: this.mergeKey })
    game.hasJustPlayed = true
    // The same move again gets the same answer.
    game.step(1)
    return true
  }

  act(action: SittingAction): void {
    const { game, objection } = this
    const before = game.tree.find(objection?.node)?.parent
    if (action === 'try-again' && objection && before !== undefined)
      game.edit([game.tree.without(objection.node), before], { mergeKey: this.mergeKey })
    else game.goTo(this.end)
    if (action === 'resign' && !this.isOver) {
      this.mergeKey = nextTurnKey()
      this.resign(opponent(this.opponent.color))
    }
    this.objection = undefined
    this.isHalted = false
  }

  follow(): void {
    const { game } = this
    if (!game.tree.find(this.objection?.node)) this.objection = undefined
    this.keepCount()
    const isWaiting = this.isOver || this.isHalted || this.objection !== undefined
    const isDue = !isWaiting && game.cursor === this.end && this.isEngineToPlay
    const subject = isDue ? `${game.cursor} ${game.revision}` : undefined
    if (subject === this.subject) return
    this.subject = subject
    if (isDue) this.task.start((signal) => this.takeTurn(signal))
    else void this.task.stop()
  }

  stop(): Promise<void> {
    this.isHalted ||= this.task.isRunning
    return this.task.stop()
  }

  view(): EngineGameView {
    const { color: engineColor, name } = this.opponent
    const { state, objection } = this
    return {
      kind: 'game',
      engineColor,
      opponent: name,
      state,
      objection,
      result: this.describeResult(),
    }
  }

  private get end(): NodeId {
    return (this.isRecorded ? Line.main(this.game.tree) : this.game.line()).end
  }

  private get isEngineToPlay(): boolean {
    return Replay.to(this.game.tree, this.game.cursor).toPlay === this.opponent.color
  }

  private get result(): string {
    if (this.isRecorded) return gameInfo(this.game.tree).result
    return this.resignation ?? (this.countedLead === undefined ? '' : formatScore(this.countedLead))
  }

  private get state(): EngineGameView['state'] {
    if (this.isOver) return 'over'
    if (this.game.cursor !== this.end) return 'looking-back'
    if (!this.isEngineToPlay) return 'your-turn'
    if (this.isHalted || this.objection) return 'halted'
    return this.unweighed && this.host.roles().preferences.teaches ? 'weighing' : 'thinking'
  }

  private describeResult(): Message | undefined {
    const { result, opponent } = this
    const margin = marginIn(result)
    if (margin === 0) return message('play.draw')
    if (!/^[BW]\+/.test(result)) return undefined
    const who = result.startsWith(opponent.color) ? 'engine' : 'user'
    return margin === undefined
      ? message(`play.resigned.${who}`, { name: opponent.name })
      : message(`play.counted.${who}`, { name: opponent.name, points: Math.abs(margin) })
  }

  private async takeTurn(signal: AbortSignal): Promise<void> {
    const { game, opponent } = this
    const { tree, cursor } = game
    await this.weigh(signal)
    if (this.objection || signal.aborted) return
    const style = {
      level: opponent.level,
      mayResign: isLateEnoughToResign(Replay.to(tree, cursor)),
    }
    // On a copy, or its figures would show on the board.
    const [move] = await Promise.all([
      thinkOfMove(this.host.roles().thinker(opponent.engine), { tree }, cursor, signal, style),
      pause(SHORTEST_TURN_MILLISECONDS, signal),
    ])
    if (signal.aborted || move === undefined) return
    if (move === 'resign') return this.resign(opponent.color)
    game.edit(playMoves(game.tree, cursor, [move]), { mergeKey: this.mergeKey })
  }

  private async weigh(signal: AbortSignal): Promise<void> {
    const { tree, cursor: node } = this.game
    const roles = this.host.roles()
    const { teaches, teachingPoints } = roles.preferences
    const move = teaches && this.unweighed?.node === node ? this.unweighed.move : undefined
    const found =
      move !== undefined &&
      (await consultTutor(roles, bareGameBefore(tree, node), signal, (tutor) =>
        objectionTo(tutor, move, teachingPoints),
      ))
    this.unweighed = undefined
    if (!found) return this.host.changed()
    const { comparison, worse, cause } = found
    this.objection = {
      node,
      verdict: describeLossAlone(comparison, boardSize(tree)),
      replies: worse.slice(1),
      hint: [describeComparison(comparison, boardSize(tree)), ...(cause ? [cause] : [])],
    }
  }

  private resign(loser: Color): void {
    this.resignation = `${opponent(loser)}+R`
    this.record(this.resignation)
  }

  /** The result follows the count, as the user amends the dead stones. */
  private keepCount(): void {
    const { tree, cursor } = this.game
    if (!endsWithTwoPasses(tree, this.end)) return void (this.countedLead = undefined)
    const lead = cursor === this.end ? this.host.countedLead() : undefined
    if (lead === undefined || lead === this.countedLead) return
    this.countedLead = lead
    this.record(formatScore(lead))
  }

  private record(result: string): void {
    const { game, mergeKey } = this
    if (!this.isRecorded || result === this.result) return
    game.edit([withHeader(game.tree, 'RE', textValue(result)), game.cursor], { mergeKey })
  }
}
