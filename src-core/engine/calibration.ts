// How far a network's gap between two moves may lie from the truth. scripts/calibration/ measures
// that against a stronger network, and docs/comparing.md has the figures.
import { strengthOf } from './model'

export interface Calibration {
  /** The margin in points, on the usual evidence. */
  readonly margin: number
  /** By what share of itself a gap may be too large, and too small. */
  readonly overstates: number
  readonly understates: number
  /** The median swing of a search as short as a review's. */
  readonly reviewSwing: number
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

const B6C96: Calibration = {
  margin: 1.9,
  overstates: 0.36,
  understates: 0.32,
  reviewSwing: 2,
  isMeasured: true,
}
const B10C128: Calibration = {
  margin: 2.2,
  overstates: 0,
  understates: 0.33,
  reviewSwing: 1.5,
  isMeasured: true,
}

/** By the names that results are saved under, so that other weights of the same shape are unknown. */
const MEASURED = new Map<string, Calibration>([
  [
    'yomi/network-1',
    { margin: 4, overstates: 0.5, understates: 0.5, reviewSwing: 2, isMeasured: true },
  ],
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
const POWERS = { swing: 0.9, stdErr: 0.15, visits: -0.18 }
/** Trials that happen to agree don't make a network right. */
const LEAST = { swing: 0.1, stdErr: 0.05 }
/** Nothing deeper has been measured, so nothing deeper narrows an interval by itself. */
const MOST_VISITS = 5000

/** 95%. */
export function intervalOf(
  { margin, overstates, understates }: Omit<Calibration, 'reviewSwing' | 'isMeasured'>,
  { gap, stdErr, swing, visits }: Evidence,
): readonly [low: number, high: number] {
  const noise =
    margin *
    ((swing + LEAST.swing) / USUAL.swing) ** POWERS.swing *
    ((stdErr + LEAST.stdErr) / USUAL.stdErr) ** POWERS.stdErr *
    (Math.min(visits, MOST_VISITS) / USUAL.visits) ** POWERS.visits
  const [near, far] = [gap * (1 - overstates), gap * (1 + understates)]
  return [Math.min(near, far) - noise, Math.max(near, far) + noise]
}

export const REVIEW_VISITS = 72

/** The least loss whose interval leaves out zero, for a review's search of an ordinary position. */
export function reviewNoise(calibration: Calibration): number {
  const { reviewSwing: swing, overstates } = calibration
  const [, noise] = intervalOf(calibration, { ...USUAL, gap: 0, swing, visits: REVIEW_VISITS })
  return noise / (1 - overstates)
}
