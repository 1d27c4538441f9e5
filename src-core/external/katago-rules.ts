// A situation's terms as other engines take them.
import { isPoint } from '../go/coordinates'
import { areaKomi } from '../go/komi'
import { type KataGoFields, kataGoFields } from '../go/rule-spellings'
import type { Situation } from '../record/replay'
import { moverAt, sideToPlay } from './query'

/** Engines take komi in half points. */
export const roundKomi = (komi: number): number => Math.round(komi * 2) / 2

/** Field by field, since KataGo's names for rulesets don't mean what records mean by them. */
export function kataGoRules({ rules, komi }: Situation): { rules: KataGoFields; komi: number } {
  // The komi holds the points for handicap stones already.
  return { rules: kataGoFields({ ...rules, handicapPoints: 'none' }), komi: roundKomi(komi) }
}

/** For an engine that can't be told the rules, and is taken to count area. */
export function komiForArea({ history, rules, komi }: Situation): number {
  const { start, moves } = history
  const playedBy = (color: string): typeof start.black =>
    moves.filter((_, turn) => moverAt(history, turn) === color).filter(isPoint)
  const [black, white] = [start.black.concat(playedBy('B')), start.white.concat(playedBy('W'))]
  return roundKomi(areaKomi({ rules, komi, black, white, toPlay: sideToPlay(history) }))
}
