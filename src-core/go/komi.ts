// The points that change hands beside those on the board.
import type { Stones } from './board'
import type { Color } from './coordinates'
import type { Rules, Ruleset } from './rules'

/** What a position is played for. */
export interface Terms {
  /** A button that has been taken is no longer among them. */
  readonly rules: Rules
  /** Net: with the points for a handicap, a button, a tie and, under territory rules, prisoners. */
  readonly komi: number
}

/** What a game has come to, apart from its board. */
export interface Account {
  readonly ruleset: Ruleset
  /** As the players agreed it. */
  readonly komi: number
  readonly handicap: number
  /** The stones that each side has taken. */
  readonly prisoners: Readonly<Record<Color, number>>
  readonly buttonTaker: Color | undefined
}

export const HALF_POINT = 0.5

export function handicapCompensation({
  ruleset,
  handicap,
}: Pick<Account, 'ruleset' | 'handicap'>): number {
  if (handicap < 2 || ruleset.handicapPoints === 'none') return 0
  return ruleset.handicapPoints === 'N' ? handicap : handicap - 1
}

export function netKomi(account: Account): number {
  const { ruleset, komi, prisoners, buttonTaker } = account
  const button = buttonTaker && (buttonTaker === 'W' ? HALF_POINT : -HALF_POINT)
  return (
    komi +
    handicapCompensation(account) +
    (ruleset.scoring === 'territory' ? prisoners.W - prisoners.B : 0) +
    (button ?? 0) -
    (ruleset.blackWinsTies && Number.isInteger(komi) ? HALF_POINT : 0)
  )
}

/**
 * For whatever can only count area: the komi that brings it within half a point of the rules.
 *
 * A territory result is the area result less the extra stones that Black has put down by the end.
 * Those so far are known, and the side to play will add either one more than the other or none.
 */
export function areaKomi({
  rules,
  komi,
  toPlay,
  black,
  white,
}: Terms & Pick<Stones, 'black' | 'white'> & { readonly toPlay: Color }): number {
  if (rules.scoring === 'area') return komi
  return komi + black.length - white.length + (toPlay === 'B' ? HALF_POINT : -HALF_POINT)
}
