// Puts the difference between two ownership maps into a sentence, and claims no more than they show.
import { ownershipByPoint } from '../analysis/ownership'
import { leadFor } from '../engine/engine'
import { Board } from '../go/board'
import { chainsAmong, partsOf } from '../go/chains'
import {
  type BoardSize,
  type Color,
  type Move,
  type Point,
  columnOf,
  opponent,
  rowOf,
} from '../go/coordinates'
import { type Message, type Words, message } from '../messages/message'
import type { Layout } from '../record/replay'
import type { Outlook } from '../results/outlooks'
import { colorName, moveName } from '../wording'

/** A point that shifts by less is no part of an area. From one side's to the other's is 2. */
const LEAST_SHIFT = 0.2
/** An area explains a loss if it comes to this share of it, and to so many points. */
const LEAST_AREA = { share: 0.6, points: 2 }
/** The searches after the two moves must find this share of the loss, or they are of another mind. */
const LEAST_AGREEMENT = 1 / 3
/** Stones are alive or dead from four chances in five. */
const SETTLED = 0.6
/** A fate that changes by less has only crossed a line. */
const LEAST_CHANGE = 0.7
/** A lone stone's fate says little of a larger area. */
const MOST_FOR_ONE_STONE = 8

export interface Cause {
  readonly sentence: Message
  /** What the mover gave up at each point where that shows. A gain is negative. */
  readonly shifts: readonly (readonly [Point, number])[]
  /** Those that the sentence speaks of. */
  readonly stones: readonly Point[]
  /** It says that there may be no such loss. */
  readonly isDoubt?: true
}

type Shares = ReadonlyMap<Point, number>

const sumOver = (points: readonly Point[], shares: Shares): number =>
  points.reduce((sum, point) => sum + (shares.get(point) ?? 0), 0)

interface Area {
  readonly points: readonly Point[]
  readonly worth: number
}

/** The connected part of the board where most was lost, or with a `sign` of −1 gained. */
function largestArea(size: BoardSize, shifts: Shares, sign: 1 | -1): Area {
  return partsOf(size, (point) => sign * (shifts.get(point) ?? 0) >= LEAST_SHIFT)
    .map((points) => ({ points, worth: sign * sumOver(points, shifts) }))
    .reduce((best, area) => (area.worth > best.worth ? area : best), { points: [], worth: 0 })
}

function placeOf({ points }: Area, shifts: Shares, { width, height }: BoardSize): Message {
  const third = (along: (point: Point) => number, side: number): number => {
    const moment = points.reduce((sum, point) => sum + along(point) * (shifts.get(point) ?? 0), 0)
    return Math.floor((3 * (moment / sumOver(points, shifts) + 0.5)) / side)
  }
  const row = (['upper', 'middle', 'lower'] as const)[third(rowOf, height)] ?? 'middle'
  const column = (['left', 'middle', 'right'] as const)[third(columnOf, width)] ?? 'middle'
  return message(`place.${row}-${column}`)
}

type Fate = 'alive' | 'dead' | 'unsettled'

function fateOf(health: number): Fate {
  if (Math.abs(health) < SETTLED) return 'unsettled'
  return health > 0 ? 'alive' : 'dead'
}

interface Group {
  /** The largest chain's first. */
  readonly stones: readonly Point[]
  readonly color: Color
  /** After the played move, and after the best. */
  readonly fate: Fate
  readonly otherwise: Fate
}

/** The most stones in the area that share a colour and a change of fate. */
function groupAtStake(
  position: Layout,
  area: Area,
  owners: readonly [Shares, Shares],
): Group | undefined {
  const board = Board.withStones(position)
  const chains = chainsAmong(board, area.points).flatMap((stones): Group | [] => {
    const color = stones.every((stone) => board.at(stone) === 'B') ? 'B' : 'W'
    const health = (shares: Shares): number =>
      leadFor(color, sumOver(stones, shares) / stones.length)
    const [played, best] = [health(owners[0]), health(owners[1])]
    const [fate, otherwise] = [fateOf(played), fateOf(best)]
    const hasChanged = fate !== otherwise && Math.abs(played - best) >= LEAST_CHANGE
    return hasChanged ? { stones, color, fate, otherwise } : []
  })
  return chains
    .sort((a, b) => b.stones.length - a.stones.length)
    .map((chain) => ({
      ...chain,
      stones: chains
        .filter(
          ({ color, fate, otherwise }) =>
            color === chain.color && fate === chain.fate && otherwise === chain.otherwise,
        )
        .flatMap(({ stones }) => stones),
    }))
    .sort((a, b) => b.stones.length - a.stones.length)[0]
}

/** Nothing, if the engine tells no ownership. */
export function causeOf(
  position: Layout,
  played: Outlook,
  best: Outlook,
  pointsLost: number,
): Cause | undefined {
  if (played.ownership.length === 0 || best.ownership.length === 0) return undefined
  const mover = position.toPlay
  const name = (move: Move): Words => moveName(move, position)
  const moves = { played: name(played.line[0]), best: name(best.line[0]) }
  if (leadFor(mover, best.blackLead - played.blackLead) < LEAST_AGREEMENT * pointsLost)
    return {
      sentence: message('cause.unconfirmed', { ...moves, points: Math.round(pointsLost) }),
      shifts: [],
      stones: [],
      isDoubt: true,
    }

  const owners = [
    ownershipByPoint(position, played.ownership),
    ownershipByPoint(position, best.ownership),
  ] as const
  const all = new Map(
    Array.from(owners[1], ([point, share]) => [
      point,
      leadFor(mover, share - (owners[0].get(point) ?? 0)),
    ]),
  )
  const shifts = [...all].filter(([, shift]) => Math.abs(shift) >= LEAST_SHIFT)
  const [lost, gained] = [largestArea(position, all, 1), largestArea(position, all, -1)]
  if (lost.worth < Math.max(LEAST_AREA.share * pointsLost, LEAST_AREA.points))
    return { sentence: message('cause.scattered'), shifts, stones: [] }

  const group = groupAtStake(position, lost, owners)
  if (
    group?.stones[0] !== undefined &&
    (group.stones.length > 1 || lost.worth < MOST_FOR_ONE_STONE)
  ) {
    const sentence = message('cause.group', {
      ...moves,
      color: colorName(group.color),
      count: group.stones.length,
      vertex: name(group.stones[0]),
      fate: message(`fate.${group.fate}`),
      otherwise: message(`fate.${group.otherwise}`),
    })
    return { sentence, shifts, stones: group.stones }
  }
  const area = {
    ...moves,
    color: colorName(opponent(mover)),
    points: Math.round(lost.worth),
    place: placeOf(lost, all, position),
  }
  const isTrade = gained.worth >= LEAST_AREA.points && gained.worth < lost.worth - 1
  const sentence = isTrade
    ? message('cause.trade', {
        ...area,
        back: Math.round(gained.worth),
        where: placeOf(gained, all, position),
      })
    : message(lost.worth > pointsLost + 2 ? 'cause.area-in-part' : 'cause.area', area)
  return { sentence, shifts, stones: [] }
}
