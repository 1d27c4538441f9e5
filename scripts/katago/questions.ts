// Positions from games, under every kind of rules, on which to compare evaluations.
import { required } from '#core/errors'
import { type Move, PASS } from '#core/go/coordinates'
import { seededUnit } from '#core/random'
import type { History } from '#core/record/replay'
import type { Question } from './raw-evaluation'

/** What the networks are shown changes round passes, so half of the questions get some. */
const ENDINGS: readonly ((moves: readonly Move[]) => Move[])[] = [
  (moves) => [...moves, PASS],
  (moves) => [...moves, PASS, PASS],
  (moves) => [...moves, PASS, PASS, PASS],
  (moves) => [...moves.slice(0, -1), PASS, PASS, ...moves.slice(-1)],
  (moves) => [...moves.slice(0, -3), PASS, PASS, ...moves.slice(-3)],
]

export function questionOn({ start, moves }: History, seed: number): Question {
  let draws = 0
  const pick = <T>(...choices: readonly T[]): T =>
    required(choices[Math.floor(seededUnit(seed, ++draws) * choices.length)], 'A choice')
  const scoring = pick('area', 'area', 'territory')
  return {
    start,
    moves: pick(true, false) ? moves : pick(...ENDINGS)(moves),
    komi: pick(7.5, 7.5, 7, 6.5, 6, 0.5, -5.5, 40),
    rules: {
      scoring,
      ko: pick('simple', 'positional', 'situational'),
      tax: pick('none', 'none', 'seki', 'all'),
      allowsSuicide: pick(false, false, true),
      hasButton: scoring === 'area' && pick(false, false, false, true),
      isFriendly: pick(true, false),
    },
    symmetry: pick(0, 1, 2, 3, 4, 5, 6, 7),
  }
}
