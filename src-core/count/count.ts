// The sum that decides a game, as its rules do it.
import type { Stones } from '../go/board'
import { type Color, type Point, opponent } from '../go/coordinates'
import { type Account, HALF_POINT, handicapCompensation } from '../go/komi'
import { FinishedBoard } from './groups'
import { territoryOf } from './territory'

/** What players agree on before they count. */
export interface Agreement {
  readonly dead: readonly Point[]
  /** Where they have marked it. Otherwise it follows from the dead stones. */
  readonly territory?: Readonly<Record<Color, readonly Point[]>> | undefined
}

export type Item =
  'territory' | 'stones' | 'prisoners' | 'groupTax' | 'komi' | 'handicap' | 'button' | 'tie'

export interface CountedItem extends Readonly<Record<Color, number>> {
  readonly item: Item
}

export interface Count extends Agreement {
  readonly territory: Readonly<Record<Color, readonly Point[]>>
  readonly seki: readonly Point[]
  /** Neutral points that are no mere dame, as where a border has been left open. */
  readonly open: readonly Point[]
  /** Surrounded points that the rules don't count. Unknown if the territory was marked. */
  readonly forfeited: readonly Point[]
  /** The living. */
  readonly stones: Readonly<Record<Color, number>>
  /** Taken by each side, the dead stones included. */
  readonly prisoners: Readonly<Record<Color, number>>
  /** Those that the rules add up. */
  readonly items: readonly CountedItem[]
  readonly totals: Readonly<Record<Color, number>>
  readonly blackLead: number
}

const GROUP_TAX = 2

const forEach = <Value>(of: (color: Color) => Value): Record<Color, Value> => ({
  B: of('B'),
  W: of('W'),
})

function extrasOf(account: Account, finished: FinishedBoard): CountedItem[] {
  const { ruleset, komi, buttonTaker } = account
  const taxedGroups = (color: Color): number =>
    finished.groups.filter((group) => group.color === color && !finished.isInSeki(group)).length
  const extras: CountedItem[] = [
    {
      item: 'groupTax',
      ...forEach((color) => (ruleset.tax === 'all' ? -GROUP_TAX * taxedGroups(color) : 0)),
    },
    { item: 'komi', B: Math.max(-komi, 0), W: Math.max(komi, 0) },
    { item: 'handicap', B: 0, W: handicapCompensation(account) },
    { item: 'button', ...forEach((color) => (color === buttonTaker ? HALF_POINT : 0)) },
  ]
  return extras.filter(({ B, W }) => B !== 0 || W !== 0)
}

export function countGame(position: Stones, account: Account, agreement: Agreement): Count {
  const { ruleset } = account
  const finished = new FinishedBoard(position, agreement.dead)
  const territory = agreement.territory ?? forEach((color) => territoryOf(finished, color, ruleset))
  const stones = forEach((color) => finished.board.stones(color).length)
  const lifted = { B: position.black.length - stones.B, W: position.white.length - stones.W }
  const prisoners = forEach((color) => account.prisoners[color] + lifted[opponent(color)])
  const items: CountedItem[] = [
    { item: 'territory', ...forEach((color) => territory[color].length) },
    ruleset.scoring === 'area'
      ? { item: 'stones', ...stones }
      : { item: 'prisoners', ...prisoners },
    ...extrasOf(account, finished),
  ]
  const totalOf = (color: Color): number => items.reduce((sum, item) => sum + item[color], 0)
  if (ruleset.blackWinsTies && totalOf('B') === totalOf('W'))
    items.push({ item: 'tie', B: HALF_POINT, W: 0 })
  return {
    dead: agreement.dead.toSorted((a, b) => a - b),
    territory,
    seki: finished.groups.flatMap((group) => (finished.isInSeki(group) ? group.stones : [])),
    open: finished.regions.flatMap(({ isOpen, points }) => (isOpen ? points : [])),
    forfeited: agreement.territory
      ? []
      : finished.regions.flatMap(({ owner, points }) =>
          owner ? points.filter((point) => !territory[owner].includes(point)) : [],
        ),
    stones,
    prisoners,
    items,
    totals: forEach(totalOf),
    // A komi such as 6.1 has no exact binary form.
    blackLead: Number((totalOf('B') - totalOf('W')).toFixed(6)),
  }
}
