// How far a network's gap between two moves may lie from the truth. scripts/calibration/ measures
// that against a stronger network, and docs/comparing.md has the figures.
import type { BoardSize } from '../go/coordinates'
import { strengthOf } from './model'

export type BoardClass = 'small' | 'large'

export const classOf = ({ width, height }: BoardSize): BoardClass =>
  width * height <= 100 ? 'small' : 'large'

export interface Calibration {
  /** The margin in points, on the usual evidence. */
  readonly margin: number
  /** By what share of itself a gap may be too large, and too small. */
  readonly overstates: number
  readonly understates: number
  /** The median swing of a search as short as a review's. */
  readonly reviewSwing: Readonly<Record<BoardClass, number>>
  /** Otherwise it is a cautious guess. */
  readonly isMeasured: boolean
}

/** What the trials of two moves show. All but the visits are in points. */
export interface Evidence {
  readonly gap: number
  /** The gap's, for sampling alone. */
  readonly stdErr: number
  /** How widely the leads scatter within a search. It tells a fight from a quiet position. */
  readonly swing: number
  /** Of each move. */
  readonly visits: number
}

const EMBEDDED: Calibration = {
  margin: 1.3,
  overstates: 0.6,
  understates: 1.1,
  reviewSwing: { small: 2.8, large: 4.6 },
  isMeasured: true,
}
const B6C96: Calibration = {
  margin: 1.75,
  overstates: 0.35,
  understates: 0.35,
  reviewSwing: { small: 2, large: 2.6 },
  isMeasured: true,
}
const B10C128: Calibration = {
  margin: 2.2,
  overstates: 0.1,
  understates: 0.4,
  reviewSwing: { small: 1.4, large: 1.7 },
  isMeasured: true,
}

/** By the names that results are saved under, so that other weights of the same shape are unknown. */
const MEASURED = new Map<string, Calibration>([
  ['yomi/network-1', EMBEDDED],
  ['yomi/b6c96-cb6fbcf10be0084e', B6C96],
  ['yomi/b10c128-f3295a97d1795fb8', B10C128],
])

/** From here on, KataGo's networks are far stronger than b10c128. */
export const LARGE_STRENGTH = strengthOf('b20c256')

export const CAUTIOUS = {
  large: { ...B10C128, isMeasured: false },
  small: { ...B6C96, margin: 1.5 * B6C96.margin, isMeasured: false },
} as const satisfies Record<string, Calibration>

export const calibrationOf = (name: string, strength: number): Calibration =>
  MEASURED.get(name) ?? (strength >= LARGE_STRENGTH ? CAUTIOUS.large : CAUTIOUS.small)

const USUAL = { swing: 2, stdErr: 0.2, visits: 1000 }
const POWERS = { stdErr: 0.15, visits: -0.17 }
/** Trials that happen to agree don't make a network right. */
const LEAST = { swing: 0.1, stdErr: 0.05 }
/** Nothing deeper has been measured, so nothing deeper narrows an interval by itself. */
const MOST_VISITS = 5000

/** 95%. */
export function intervalOf(
  { margin, overstates, understates }: Pick<Calibration, 'margin' | 'overstates' | 'understates'>,
  { gap, stdErr, swing, visits }: Evidence,
): readonly [low: number, high: number] {
  const noise =
    margin *
    ((swing + LEAST.swing) / USUAL.swing) *
    ((stdErr + LEAST.stdErr) / USUAL.stdErr) ** POWERS.stdErr *
    (Math.min(visits, MOST_VISITS) / USUAL.visits) ** POWERS.visits
  const [near, far] = [gap * (1 - overstates), gap * (1 + understates)]
  return [Math.min(near, far) - noise, Math.max(near, far) + noise]
}

export const REVIEW_VISITS = 72

/** The least loss whose interval leaves out zero, for a review's search of an ordinary position. */
export function reviewNoise(calibration: Calibration, board: BoardClass): number {
  const swing = calibration.reviewSwing[board]
  const [, noise] = intervalOf(calibration, { ...USUAL, gap: 0, swing, visits: REVIEW_VISITS })
  return noise / (1 - calibration.overstates)
}
