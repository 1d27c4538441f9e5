// All that Yomi assumes about an engine. Saved analysis names its engine, and `describeEngine` is
// the one place that reads such a name.
import type { BoardSize } from '../go/coordinates'
import type { RolloutPolicy } from '../trial/policy'
import {
  CAUTIOUS,
  type Calibration,
  LARGE_STRENGTH,
  calibrationOf,
  classOf,
  reviewNoise,
} from './calibration'
import { strengthOf } from './model'
import type { SearchSettings } from './settings'

export const BUILT_IN_FAMILY = 'yomi'

/** Other weights would be another engine, with the next number. */
export const EMBEDDED_ENGINE = `${BUILT_IN_FAMILY}/network-1`

export const OWN_ENGINE_NAME = new RegExp(`^${BUILT_IN_FAMILY}/[\\w-]{1,40}$`)

const MODEL_ENGINE = new RegExp(`^${BUILT_IN_FAMILY}/([a-z\\d]+)-[\\da-f]{16}$`)

export const modelEngine = (shape: string, weightsHash: string): string =>
  `${BUILT_IN_FAMILY}/${shape}-${weightsHash}`

/** The most that any engine's analysis may count. */
export const MAX_VISITS = 2_000_000_000

/** In visits. */
interface Budgets {
  /** For `yomi analyze`, unless it is given one. */
  readonly analysis: number
  /** Enough to rank a position's moves, for choosing which to roll out. */
  readonly ranking: number
  /** For finding a move's best rival in well under a second. It never goes by a measured speed. */
  readonly rival: number
  /** Enough to tell who owns what. */
  readonly scoring: number
  /** The fewest on which a game may be resigned. */
  readonly resigning: number
  /** For a position of a review on 9x9. It falls with the board's area, by the given power. */
  readonly review: { readonly onNine: number; readonly falloff: number }
  /** They go by a measured speed, so they differ a little from one machine or day to the next. */
  readonly areMeasured?: true
}

interface Traits {
  readonly kind: 'playouts' | 'network' | 'external'
  /** About how many playouts take the time of one visit. */
  readonly visitCost: number
  readonly budgets: Budgets
  /** How long a search must run to show its speed. */
  readonly timingSeconds: number
}

export interface EngineDescriptor extends Traits {
  /** Its analysis is saved under this, and never added to another's. */
  readonly name: string
  /** How far its network errs. */
  readonly calibration: Calibration
  /** For people. */
  readonly shortName: string
  /**
   * Figures are set beside each other only within a family: Yomi's searches without a model, one
   * model, or one other engine.
   */
  readonly family: string
  /** Of two models, the one with more is taken to be right. Every other engine has 0. */
  readonly strength: number
}

const PLAYOUTS: Traits = {
  kind: 'playouts',
  visitCost: 1,
  budgets: {
    analysis: 100_000,
    ranking: 10_000,
    rival: 10_000,
    scoring: 3000,
    resigning: 1000,
    review: { onNine: 12_000, falloff: 1.2 },
  },
  timingSeconds: 0.15,
}

const NETWORK: Traits = {
  kind: 'network',
  visitCost: 10,
  budgets: {
    analysis: 10_000,
    ranking: 1000,
    rival: 400,
    scoring: 300,
    resigning: 100,
    review: { onNine: 400, falloff: 0.8 },
  },
  timingSeconds: 0.15,
}

/** These are assumed, as they depend on the program and its network. */
const EXTERNAL: Traits = {
  kind: 'external',
  visitCost: 100,
  budgets: {
    analysis: 1000,
    ranking: 100,
    rival: 100,
    scoring: 30,
    resigning: 10,
    review: { onNine: 100, falloff: 0 },
  },
  timingSeconds: 1,
}

const MODEL_FALLOFF = 0.8

/** Each budget is a time on one thread, with a floor under which its answer would be worth little. */
function modelTraits(strength: number, speed: number): Traits {
  const visitsIn = (seconds: number, fewest: number): number =>
    Math.max(Number((speed * seconds).toPrecision(1)), fewest)
  return {
    kind: 'network',
    visitCost: 100,
    budgets: {
      analysis: visitsIn(10, 100),
      ranking: visitsIn(2, 30),
      rival: strength >= LARGE_STRENGTH ? 20 : 100,
      scoring: visitsIn(0.5, 10),
      resigning: 10,
      review: { onNine: visitsIn(0.4, 16) * (361 / 81) ** MODEL_FALLOFF, falloff: MODEL_FALLOFF },
      areMeasured: true,
    },
    timingSeconds: Math.min(Math.max(20 / speed, NETWORK.timingSeconds), 3),
  }
}

export const describeExternal = (name: string): EngineDescriptor => ({
  ...EXTERNAL,
  calibration: CAUTIOUS.large,
  name,
  shortName: name,
  family: name,
  strength: 0,
})

/** Without its `speed`, a model has the smallest budgets. */
export function describeEngine(name: string, speed = 0): EngineDescriptor {
  if (!name.startsWith(`${BUILT_IN_FAMILY}/`)) return describeExternal(name)
  const shape = MODEL_ENGINE.exec(name)?.[1]
  const strength = shape ? strengthOf(shape) : 0
  const own = { name, strength, calibration: calibrationOf(name, strength) }
  if (shape) return { ...modelTraits(strength, speed), ...own, shortName: shape, family: name }
  const traits = name.startsWith(`${BUILT_IN_FAMILY}/network-`) ? NETWORK : PLAYOUTS
  return { ...traits, ...own, shortName: name, family: BUILT_IN_FAMILY }
}

export function describeBuiltIn(settings: SearchSettings): EngineDescriptor {
  switch (settings.kind) {
    case 'network':
      return describeEngine(settings.model?.name ?? EMBEDDED_ENGINE, settings.model?.speed)
    case 'playouts':
      return describeEngine(`${BUILT_IN_FAMILY}/${settings.policy}`)
    case 'textbook':
      return describeEngine(`${BUILT_IN_FAMILY}/textbook`)
  }
}

/** The default for a position of a review: a whole game in about a minute on two cores. */
export function reviewVisits({ budgets }: EngineDescriptor, { width, height }: BoardSize): number {
  const { onNine, falloff } = budgets.review
  return Number((onNine * Math.min(81 / (width * height), 1) ** falloff).toPrecision(2))
}

/** Playouts' scores spread by so much for each root of the board's area. */
const PLAYOUT_SPREAD = 3

/**
 * How large a gap its errors could fake between two moves that have these visits, in points. A
 * network's errors don't average out as playouts' do.
 */
export function noiseBetween(
  { kind, calibration }: EngineDescriptor,
  first: { readonly visits: number },
  second: { readonly visits: number },
  { width, height }: BoardSize,
): number {
  if (kind !== 'playouts') return reviewNoise(calibration, classOf({ width, height }))
  return 2 * PLAYOUT_SPREAD * Math.sqrt(width * height * (1 / first.visits + 1 / second.visits))
}

/** `policy`, with its searching done by `engine` if that is another program. */
export function searchedBy(engine: EngineDescriptor, policy: RolloutPolicy): RolloutPolicy {
  if (engine.kind !== 'external' || policy.kind !== 'search') return policy
  return { ...policy, kind: 'external', engine: engine.name }
}

export const isModel = (engine: string): boolean => describeEngine(engine).strength > 0

/** Whether both are Yomi's own searches, and `engine` has the stronger model. */
export function outranks(engine: string, other: string): boolean {
  const rival = describeEngine(other)
  const isOwn = other === BUILT_IN_FAMILY || rival.kind !== 'external'
  return isOwn && describeEngine(engine).strength > rival.strength
}
