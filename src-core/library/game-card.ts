// A game in brief, as a library's index keeps it. It is plain data, and all of it is in the record.
import { outranks } from '../engine/descriptor'
import { ogsGameAt } from '../formats/ogs-link'
import type { BoardSize } from '../go/coordinates'
import { type GameInfo, gameInfo } from '../record/game-info'
import type { GameTree } from '../record/game-tree'
import { Line } from '../record/line'
import { ANALYSES } from '../results/analyses'
import { fnv1a64 } from '../results/fingerprint'
import type { AnalysisCache } from '../review/assessment'
import { problemKey } from '../solver/find-problem'
import { type ReviewCard, isWhole, reviewCardOf } from './review-card'

/** A change to what a card holds, or to how it is worked out, takes the next number. */
export const CARD_FORMAT = 3

const TEXTS = ['black', 'blackRank', 'white', 'whiteRank', 'event', 'date', 'result'] as const
const LONGEST_TEXT = 200

type Texts = Pick<GameInfo, (typeof TEXTS)[number]>

export interface GameCard extends Texts, BoardSize {
  /** The same for every copy of the game. */
  readonly key: string
  /** As much of "2024-03-09" as the date tells. */
  readonly day: string
  readonly handicap: number
  readonly moves: number
  readonly ogsGame?: number | undefined
  /** If it poses a problem, the key that the drills know that by. */
  readonly problem?: string | undefined
  /** Of the main line, one for each engine that has graded a move. */
  readonly reviews: readonly ReviewCard[]
}

export function dayOf(date: string): string {
  const spaced = date.replace(/^(\d{4})(\d\d)(\d\d)/, '$1-$2-$3')
  const [, year = '', ...rest] =
    /(\d{4})(?:[-/.年년] ?(\d\d?)(?:[-/.月월] ?(\d\d?))?)?/.exec(spaced) ?? []
  return [year, ...rest.filter(Boolean).map((part) => part.padStart(2, '0'))].join('-')
}

export function cardOf(tree: GameTree): GameCard {
  const info = gameInfo(tree)
  const line = Line.main(tree)
  const nodes = line.nodesIn(tree)
  const stones = nodes.flatMap(({ properties: { B, W, AB, AW } }) =>
    (B ?? W ?? AB ?? AW) ? [B, W, AB, AW].join('|') : [],
  )
  const stored = nodes.flatMap((node) => ANALYSES.entries(node, info.size))
  const analysts = new Set(stored.flatMap(({ result }) => result?.analysis.engine ?? []))
  const cache: AnalysisCache = new WeakMap()
  const texts = TEXTS.map((field) => [field, info[field].slice(0, LONGEST_TEXT).trim()])
  return {
    ...(Object.fromEntries(texts) as Texts),
    ...info.size,
    key: fnv1a64([info.size.width, info.size.height, ...stones].join(';')),
    day: dayOf(info.date),
    handicap: info.handicap,
    moves: line.movesIn(tree),
    ogsGame: ogsGameAt(info.place),
    problem: problemKey(tree),
    reviews: [...analysts].flatMap((analyst) => reviewCardOf(tree, line, analyst, cache) ?? []),
  }
}

/** The strongest network's, of those that are whole. */
export function leadingReview({ reviews }: GameCard): ReviewCard | undefined {
  const [first, ...others] = reviews.filter(isWhole)
  return first && others.reduce((a, b) => (outranks(b.analyst, a.analyst) ? b : a), first)
}

export type ReviewState = 'none' | 'partial' | 'reviewed'

export function reviewStateOf(card: GameCard): ReviewState {
  if (leadingReview(card)) return 'reviewed'
  return card.reviews.length > 0 ? 'partial' : 'none'
}
