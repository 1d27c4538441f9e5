// Errs as people do. They don't pick bad moves at random: they play the best that they see, and
// they look where the last stones fell.
import { type Hunch, rankedMoves } from '../analysis/instinct'
import { ownershipByPoint } from '../analysis/ownership'
import type { Instinct } from '../engine/engine'
import { chainAt, libertiesOf } from '../go/chains'
import { type Point, areWithin, isOnEdge, isPoint } from '../go/coordinates'
import { seededUnit } from '../random'
import type { Replay } from '../record/replay'
import type { Blindness } from './levels'

const NEAR_LINES = 2
/** Nothing further down the network's list is ever played. */
const MOST_CONSIDERED = 24
/** On the edge, in settled ground or into atari, a move must be at least this likely. */
const ODD_MOVE_PROBABILITY = 0.03
const SETTLED = 0.9

function isOdd(point: Point, replay: Replay, ownership: ReadonlyMap<Point, number>): boolean {
  const { board, toPlay } = replay
  if (isOnEdge(point, board.size) || Math.abs(ownership.get(point) ?? 0) >= SETTLED) return true
  const before = board.bookmark()
  board.play(toPlay, point)
  const isInAtari = libertiesOf(board, chainAt(board, point)).length <= 1
  board.rewind(before)
  return isInAtari
}

/** The moves that a person might think of, the network's favourite first. */
function naturalMoves(instinct: Instinct, replay: Replay): Point[] {
  const position = replay.position()
  const ownership = ownershipByPoint(position, instinct.ownership)
  const isNatural = (hunch: Hunch): hunch is Hunch & { move: Point } =>
    isPoint(hunch.move) &&
    !replay.refusal(hunch.move) &&
    (hunch.probability >= ODD_MOVE_PROBABILITY || !isOdd(hunch.move, replay, ownership))
  return rankedMoves(instinct, position)
    .slice(0, MOST_CONSIDERED)
    .filter(isNatural)
    .map(({ move }) => move)
}

/** Gives nothing if no stone looks worth playing. */
export function moveBySight(
  instinct: Instinct,
  replay: Replay,
  { near, far }: Blindness,
  seed: number,
): Point | undefined {
  const moves = naturalMoves(instinct, replay)
  const recent = replay.situation().history.moves.slice(-2)
  const isSeen = (move: Point, look: number): boolean => {
    const isNear = recent.length === 0 || recent.some((each) => areWithin(NEAR_LINES, each, move))
    return seededUnit(seed, replay.moveNumber, look, move) >= (isNear ? near : far)
  }
  // Who has seen nothing looks again.
  for (let look = 0; moves.length > 0; look++) {
    const seen = moves.find((move) => isSeen(move, look))
    if (seen !== undefined) return seen
  }
  return undefined
}
