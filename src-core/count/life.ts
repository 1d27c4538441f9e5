// Decides which stones are dead. Opinions about single points are weighed against what a finished
// board must look like: whole chains live or die, territories are closed, and the living have eyes.
import { ownershipByPoint } from '../analysis/ownership'
import type { Survey } from '../engine/engine'
import { Board, type Stones } from '../go/board'
import { border, flood, partsOf } from '../go/chains'
import type { Color, Point } from '../go/coordinates'
import { FinishedBoard } from './groups'

/** A chain with this much health, either way, keeps its verdict whatever the board then looks like. */
const CERTAIN = 0.9
/** With less, it is worth a search. */
const LIKELY = 0.75
/** With less, the user is asked to look at it. */
const CLEAR = 0.5

/** What speaks against a verdict, in points of ownership. */
const OBJECTIONS = { seki: 0.5, eyelessGroup: 1, eyelessStone: 0.3, deadInDame: 1.5 }

export interface Life {
  readonly dead: readonly Point[]
  /** The stones, dead or alive, whose fate is in doubt. */
  readonly unsure: readonly Point[]
}

interface Chain {
  readonly color: Color
  readonly stones: readonly Point[]
  /** From 1 (surely alive) to -1. */
  readonly health: number
}

type Shares = ReadonlyMap<Point, number>

const signOf = (color: Color | undefined): number => Number(color === 'B') - Number(color === 'W')
const stonesOf = (chains: Iterable<Chain>): Point[] => [...chains].flatMap(({ stones }) => stones)

/** What is known overrules what is believed. */
function sharesOf(board: Board, { ownership, standoffs, certain }: Survey): Shares {
  const shares = ownershipByPoint(board.size, ownership)
  const lives = (stone: Point): boolean => (shares.get(stone) ?? 0) * signOf(board.at(stone)) > 0
  const standing = standoffs.filter(({ walls }) => walls.every(lives))
  for (const { black, white } of [...standing, certain]) {
    for (const point of black) shares.set(point, 1)
    for (const point of white) shares.set(point, -1)
  }
  return shares
}

function chainsOn(board: Board, shares: Shares): Chain[] {
  return (['B', 'W'] as const).flatMap((color) =>
    partsOf(board.size, (point) => board.at(point) === color).map((stones) => {
      const sum = stones.reduce((total, stone) => total + (shares.get(stone) ?? 0), 0)
      return { color, stones, health: (signOf(color) * sum) / stones.length }
    }),
  )
}

/** How well the board, without the dead, agrees with the shares. An open territory earns nothing. */
function meritOf(position: Stones, shares: Shares, dead: ReadonlySet<Chain>): number {
  const lifted = new Set(stonesOf(dead))
  const finished = new FinishedBoard(position, lifted)
  let merit = 0
  for (const [point, share] of shares) merit += share * signOf(finished.ownerOf(point))
  // Players capture a stone that stands among the dame, or else leave it to live.
  for (const { points } of finished.regions.filter(({ owner, isOpen }) => !owner && !isOpen))
    merit -= OBJECTIONS.deadInDame * points.filter((point) => lifted.has(point)).length
  for (const group of finished.groups.filter(({ eyes }) => eyes < 2)) {
    merit -= finished.isInSeki(group)
      ? OBJECTIONS.seki
      : OBJECTIONS.eyelessGroup + OBJECTIONS.eyelessStone * group.stones.length
  }
  return merit
}

/** The verdicts that differ in one chain, in all that share its region, or in the fight round them. */
function alternativesTo(
  board: Board,
  doubtful: readonly Chain[],
  dead: ReadonlySet<Chain>,
): Set<Chain>[] {
  const lifted = new Set(stonesOf(dead))
  const touching = (points: ReadonlySet<Point>): Chain[] =>
    doubtful.filter(({ stones }) => stones.some((stone) => points.has(stone)))
  const companies = new Map<Chain, Chain[]>()
  for (const chain of doubtful) {
    if (companies.has(chain)) continue
    const friends = new Set(stonesOf(doubtful.filter(({ color }) => color === chain.color)))
    const isPassable = (point: Point): boolean =>
      board.at(point) === chain.color ? friends.has(point) : !board.at(point) || lifted.has(point)
    const company = touching(flood(board.size, chain.stones, isPassable)).filter(
      ({ color }) => color === chain.color,
    )
    for (const member of company) companies.set(member, company)
  }
  const turned = (dying: readonly Chain[], reviving: readonly Chain[]): Set<Chain> =>
    new Set([...dead, ...dying].filter((chain) => !reviving.includes(chain)))
  return [
    ...doubtful.map((chain) => (dead.has(chain) ? turned([], [chain]) : turned([chain], []))),
    ...[...new Set(companies.values())].flatMap((company) => {
      const foes = touching(new Set(border(board.size, stonesOf(company)))).flatMap(
        (foe) => companies.get(foe) ?? [],
      )
      return [
        turned(company, []),
        turned([], company),
        turned(company, foes),
        turned(foes, company),
        turned([], [...company, ...foes]),
      ]
    }),
  ]
}

export function needsSearch(position: Stones, evidence: Survey): boolean {
  const board = Board.withStones(position)
  return chainsOn(board, sharesOf(board, evidence)).some(({ health }) => Math.abs(health) < LIKELY)
}

export function judgeLife(position: Stones, evidence: Survey): Life {
  const board = Board.withStones(position)
  const shares = sharesOf(board, evidence)
  const chains = chainsOn(board, shares)
  const doubtful = chains.filter(({ health }) => Math.abs(health) < CERTAIN)
  let dead = new Set(chains.filter(({ health }) => health < 0))
  let merit = meritOf(position, shares, dead)
  for (let before; dead !== before;) {
    before = dead
    for (const other of alternativesTo(board, doubtful, before)) {
      const otherMerit = meritOf(position, shares, other)
      if (otherMerit > merit) [dead, merit] = [other, otherMerit]
    }
  }
  const isUnsure = (chain: Chain): boolean =>
    (dead.has(chain) ? -chain.health : chain.health) < CLEAR
  return { dead: stonesOf(dead), unsure: stonesOf(doubtful.filter(isUnsure)) }
}
