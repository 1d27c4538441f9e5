// How strongly Yomi plays. docs/playing.md has the matches that put the levels in order.
import { required } from '../errors'

/** The chances that a move is not seen, close to the last two stones and elsewhere. */
export interface Blindness {
  readonly near: number
  readonly far: number
}

export interface Level {
  /** A level that has it plays by sight, without reading. */
  readonly overlooks?: Blindness
  /** It reads no more than this, however long it may think. */
  readonly visits?: number
}

const LEVELS: readonly Level[] = [
  { overlooks: { near: 0.85, far: 0.992 } },
  { overlooks: { near: 0.7, far: 0.975 } },
  { overlooks: { near: 0.52, far: 0.93 } },
  { overlooks: { near: 0.36, far: 0.78 } },
  { overlooks: { near: 0.2, far: 0.52 } },
  { overlooks: { near: 0.05, far: 0.15 } },
  { visits: 24 },
  {},
]

export const TOP_LEVEL = LEVELS.length

/** They are numbered from 1, a beginner's. */
export const levelOf = (number: number): Level => required(LEVELS[number - 1], 'The level')
