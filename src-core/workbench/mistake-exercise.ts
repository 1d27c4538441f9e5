// A position in which the player went wrong, marked by the network.
import { describeComparison, describeLossAlone } from '../compare/verdict'
import { UserError } from '../errors'
import type { Move } from '../go/coordinates'
import { listedAs } from '../ipc/library-view'
import { describeOccasion } from '../library/rows'
import { type Message, message } from '../messages/message'
import { type Outcome, markAnswer } from '../practice/answer'
import { bareGameBefore } from '../practice/bare-game'
import type { Drill } from '../practice/deck'
import type { Memory } from '../practice/schedule'
import type { Tutor } from '../practice/tutor'
import type { Edited } from '../record/edits'
import type { GameTree } from '../record/game-tree'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import { fingerprint } from '../results/fingerprint'
import { colorName, moveName } from '../wording'
import type { Exercise, Lesson } from './exercise'
import { consultTutor } from './sitting-host'

/** Where the drills' games are, and where the answers go. */
export interface DrillKeeper {
  gameOf(drill: Drill): Promise<GameTree>
  record(drill: Drill, outcome: Outcome): Promise<Memory>
}

/** Throws if the game is no longer the one that the drill was made from. */
function positionOf({ key, moveNumber }: Drill, game: GameTree): Edited {
  const line = Line.main(game)
  const before = line.nodeAfter(game, Math.min(moveNumber - 1, line.movesIn(game)))
  const next = line.after(before)
  if (next === undefined || fingerprint(Replay.to(game, before).position(), 2) !== key)
    throw new UserError(message('drill.game-changed'))
  return bareGameBefore(game, next)
}

async function reveal(
  tutor: Tutor,
  drill: Drill,
  outcome: Lesson['outcome'],
  verdicts: readonly Message[],
): Promise<Lesson> {
  const size = drill.entry.card
  const [move, best] = [moveName(drill.move, size), moveName(drill.best, size)]
  const { worse, better, cause } = await tutor.readOn(drill.move, drill.best, drill.points)
  const inGame = message('drill.in-game', { move, best, points: Math.round(drill.points) })
  return {
    outcome,
    feedback: [...verdicts, inGame, ...(cause ? [cause] : [])],
    lines: [
      [message('drill.line.best', { move: best }), better],
      [message('drill.line.game', { move }), worse],
    ],
  }
}

async function mark(tutor: Tutor, drill: Drill, answer: Move): Promise<Lesson> {
  const { outcome, comparison } = await markAnswer(tutor, drill, answer)
  const size = drill.entry.card
  const move = moveName(answer, size)
  if (outcome !== 'wrong') {
    const verdict = comparison
      ? describeComparison(comparison, size)
      : message('drill.best', { move })
    return reveal(tutor, drill, outcome, [verdict])
  }
  const { worse } = await tutor.readOn(answer, drill.best, comparison?.pointsLost ?? drill.points)
  const verdict = comparison
    ? describeLossAlone(comparison, size)
    : message('drill.as-in-game', { move, points: Math.round(drill.points) })
  return {
    outcome,
    feedback: [verdict],
    lines: [[message('drill.line.punishment', { move }), worse]],
  }
}

export const mistakeExercise =
  (drill: Drill, keeper: DrillKeeper): Exercise =>
  async (roles) => {
    const position = positionOf(drill, await keeper.gameOf(drill))
    return {
      position,
      source: {
        task: message('drill.task', { color: colorName(drill.color) }),
        game: listedAs(drill.entry),
        occasion: describeOccasion(drill),
        moveNumber: drill.moveNumber,
      },
      mark: (move, signal) =>
        consultTutor(roles(), position, signal, (tutor) => mark(tutor, drill, move)),
      reveal: (signal) =>
        consultTutor(roles(), position, signal, (tutor) => reveal(tutor, drill, 'shown', [])),
      record: (outcome) => keeper.record(drill, outcome),
    }
  }
