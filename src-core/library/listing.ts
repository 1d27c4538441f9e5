// Searching and sorting a library.
import * as z from 'zod'
import type { Color } from '../go/coordinates'
import type { Entry } from './entries'
import { type GameCard, leadingReview, reviewStateOf } from './game-card'
import { meanLoss, tallyOf } from './review-card'

export const COLUMNS = [
  'black',
  'white',
  'date',
  'size',
  'result',
  'review',
  'loss',
  'file',
] as const
export type Column = (typeof COLUMNS)[number]

export const querySchema = z.strictObject({
  search: z.string().max(200),
  sort: z.enum(COLUMNS),
  isDescending: z.boolean(),
})
export type Query = Readonly<z.infer<typeof querySchema>>

export const NEWEST_FIRST: Query = { search: '', sort: 'date', isDescending: true }

/** Case and accents don't count. */
const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

export const sizeOf = ({ width, height }: GameCard): string => `${width}x${height}`

function textOf({ file, card }: Entry): string {
  if (!card) return file.name
  const { black, blackRank, white, whiteRank, event, date, day, result } = card
  const fields = [black, blackRank, white, whiteRank, event, date, day, result, file.name]
  return [...fields, sizeOf(card)].join(' ')
}

/** Those that hold every word of `search`, somewhere. */
export function matching(entries: readonly Entry[], search: string): readonly Entry[] {
  const words = folded(search)
    .replace(/(?<=\d)×/g, 'x')
    .split(/\s+/)
    .filter(Boolean)
  if (words.length === 0) return entries
  // So that 5k is not found in 15k, nor 9x9 in 19x9.
  const holds = (text: string, word: string): boolean =>
    text.includes(/^\d+[kdpx]\d*$/.test(word) ? ` ${word}` : word)
  return entries.filter((entry) => {
    const text = ` ${folded(textOf(entry))}`
    return words.every((word) => holds(text, word))
  })
}

/** In points a move, by the game's leading review. */
export function meanLossOf(card: GameCard, color: Color): number | undefined {
  const review = leadingReview(card)
  return review && meanLoss(tallyOf(review.sides[color]))
}

function bothSidesLoss(card: GameCard): number | undefined {
  const black = meanLossOf(card, 'B')
  return black === undefined ? undefined : black + (meanLossOf(card, 'W') ?? 0)
}

type SortKey = string | number | undefined

const CARD_KEYS: Readonly<Record<Exclude<Column, 'file'>, (card: GameCard) => SortKey>> = {
  black: ({ black }) => black,
  white: ({ white }) => white,
  date: ({ day }) => (day ? Number(day.replaceAll('-', '').padEnd(8, '0')) : undefined),
  size: ({ width, height }) => width * height,
  result: ({ result }) => result,
  review: (card) => ['none', 'partial', 'reviewed'].indexOf(reviewStateOf(card)),
  loss: bothSidesLoss,
}

const collator = new Intl.Collator('en', { numeric: true })

/** What lacks a value comes last, either way. */
export function sorted(entries: readonly Entry[], { sort, isDescending }: Query): Entry[] {
  const keyOf = ({ file, card }: Entry): SortKey =>
    sort === 'file' ? file.name : card && CARD_KEYS[sort](card)
  const keyed = entries.map((entry) => ({ entry, key: keyOf(entry) ?? '' }))
  const compare = (a: string | number, b: string | number): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(`${a}`, `${b}`)
  const known = keyed
    .filter(({ key }) => key !== '')
    .sort((a, b) => (isDescending ? -1 : 1) * compare(a.key, b.key))
  return [...known, ...keyed.filter(({ key }) => key === '')].map(({ entry }) => entry)
}
