import type { Replay } from '../record/replay'

/** Of the board's points. Each handicap stone puts it off, as White starts out lost. */
const MOVES_FIRST = { even: 0.5, aStone: 0.025 }

/** A person likes a win to be played out a little, and the weaker side may yet throw it away. */
export function isLateEnoughToResign({ moveNumber, info: { size, handicap } }: Replay): boolean {
  const share = MOVES_FIRST.even + MOVES_FIRST.aStone * handicap
  return moveNumber >= share * size.width * size.height
}
