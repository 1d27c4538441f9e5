// How the formats of a rollout write its sums as whole numbers.
import { OPINION_PARTS, type Sums } from '../trial/tally'

type Cells = readonly [number, number, number, number]

interface Notation {
  readonly partsOfAWin: number
  read(trials: number, cells: Cells): Sums
  write(sums: Sums): Cells
}

export const WHOLE: Notation = {
  partsOfAWin: 1,
  read: (trials, [blackWins, draws, score, scoreSquares]) => ({
    trials,
    blackWins,
    draws,
    score,
    scoreSquares,
  }),
  write: ({ blackWins, draws, score, scoreSquares }) => [blackWins, draws, score, scoreSquares],
}

const { win, point } = OPINION_PARTS

export const FRACTIONS: Notation = {
  partsOfAWin: win,
  read: (trials, [wins, winSquares, score, scoreSquares]) => ({
    trials,
    blackWins: wins / win,
    draws: 0,
    score: score / point,
    scoreSquares: scoreSquares / point ** 2,
    winSquares: winSquares / win ** 2,
  }),
  write: ({ blackWins, winSquares = 0, score, scoreSquares }) => [
    blackWins * win,
    winSquares * win ** 2,
    score * point,
    scoreSquares * point ** 2,
  ],
}
