// Fits a network's calibration to its trials of judged positions, and tells how well that holds.
// Usage: tsx scripts/calibration/fit.ts read.jsonl...
import { evidenceOf } from '#core/compare/comparison'
import {
  type Evidence,
  REVIEW_VISITS,
  classOf,
  intervalOf,
  reviewNoise,
} from '#core/engine/calibration'
import { describeEngine } from '#core/engine/descriptor'
import { leadFor } from '#core/engine/engine'
import { required } from '#core/errors'
import { PARTS, visitsOfTrial } from '#core/trial/reading'
import { type ReadPosition, readLines } from './judged'

/** The judge's own figures are taken to be good to this many points. */
const SLACK = 0.5
/** What a 95% interval may leave out on each side. */
const TAIL = 0.025
const TRIAL_COUNTS = [2, 4, 7, 11, 14, 16, 20, 26]
const MISTAKE = { least: 2.5, most: 6 }

type Fit = Parameters<typeof intervalOf>[0]

interface Pair extends Evidence {
  readonly trials: number
  readonly judged: number
  /** Which half of the positions it comes from. */
  readonly fold: number
}

function pairsOf(positions: readonly ReadPosition[]): Pair[] {
  return positions.flatMap(({ position, moves }, place) =>
    moves.flatMap((first, rank) =>
      moves.slice(rank + 1).flatMap((second) =>
        TRIAL_COUNTS.filter((trials) => trials <= first.readings.length).map((trials) => ({
          ...evidenceOf(position.toPlay, second.readings.slice(0, trials), first.readings),
          trials,
          judged: first.lead - second.lead,
          fold: (place >> 1) % 2,
        })),
      ),
    ),
  )
}

/** Winkler's score, which the true interval minimises. Each pair counts alike, however wild its position. */
function scoreOf(fit: Fit, pairs: readonly Pair[]): number {
  return pairs.reduce((sum, pair) => {
    const [low, high] = intervalOf(fit, pair)
    const miss = Math.max(low - SLACK - pair.judged, pair.judged - high - SLACK, 0)
    return sum + (high - low + miss / TAIL) / (2 + pair.swing)
  }, 0)
}

function bestFit(pairs: readonly Pair[]): Fit {
  let best: Fit = { margin: 2, overstates: 0.2, understates: 0.2 }
  for (let previous; best !== previous;) {
    previous = best
    for (const name of ['margin', 'overstates', 'understates'] as const)
      for (const step of [0.2, -0.2, 0.05, -0.05]) {
        const trial: Fit = { ...best, [name]: Number((best[name] + step).toFixed(2)) }
        if (trial[name] >= 0 && scoreOf(trial, pairs) < scoreOf(best, pairs)) best = trial
      }
  }
  return best
}

const mean = (values: readonly number[]): number =>
  Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(3))
const share = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  mean(items.map((item) => Number(test(item))))

/** Each pair is judged by the fit to the other half of the positions. */
function crossValidate(pairs: readonly Pair[]): object[] {
  const fits = [0, 1].map((fold) => bestFit(pairs.filter((pair) => pair.fold !== fold)))
  const tested = pairs.map((pair) => {
    const [low, high] = intervalOf(required(fits[pair.fold], 'The fit'), pair)
    const claim = Number(low > 0) - Number(high < 0)
    return { ...pair, claim, holds: pair.judged >= low - SLACK && pair.judged <= high + SLACK }
  })
  return [...new Set(pairs.map(({ trials }) => trials))].map((trials) => {
    const some = tested.filter((pair) => pair.trials === trials)
    const isMistake = ({ judged }: Pair): boolean =>
      Math.abs(judged) >= MISTAKE.least && Math.abs(judged) <= MISTAKE.most
    return {
      trials,
      pairs: some.length,
      meanError: mean(some.map(({ gap, judged }) => Math.abs(gap - judged))),
      intervalHolds: share(some, ({ holds }) => holds),
      mistakesConfirmed: share(some.filter(isMistake), ({ claim, judged }) => claim * judged > 0),
      verdictsWrong: share(
        some.filter(({ claim }) => claim !== 0),
        ({ claim, judged }) => claim * judged < 0,
      ),
    }
  })
}

/** The one trial that is as deep as a review's search stands in for that. */
function asInReview(positions: readonly ReadPosition[], noise: number): object {
  const index = Array.from({ length: 16 }, (_, each) => visitsOfTrial(each)).indexOf(REVIEW_VISITS)
  const losses = positions.flatMap(({ position, moves }) => {
    const read = moves.map(({ lead, readings }) => {
      const reading = required(readings[index], 'A trial of that depth')
      return { judged: lead, found: leadFor(position.toPlay, reading.lead) / PARTS.point, reading }
    })
    const [best, ...others] = read.sort((a, b) => b.found - a.found)
    return others.map(({ found, judged, reading }) => ({
      found: (best?.found ?? 0) - found,
      judged: (best?.judged ?? 0) - judged,
      swing: reading.swing / PARTS.point,
    }))
  })
  const graded = losses.filter(({ found }) => found >= noise)
  return {
    reviewSwing: losses.map(({ swing }) => swing).sort((a, b) => a - b)[losses.length >> 1],
    noise,
    graded: graded.length,
    gradedWrongly: share(graded, ({ judged }) => judged < 0),
  }
}

const positions = process.argv.slice(2).flatMap((path) => readLines<ReadPosition>(path))
const { network } = required(positions[0], 'A position')
const pairs = pairsOf(positions)
console.log(network, bestFit(pairs))
console.table(crossValidate(pairs))
for (const board of ['small', 'large'] as const) {
  const some = positions.filter(({ position }) => classOf(position) === board)
  console.log(board, asInReview(some, reviewNoise(describeEngine(network).calibration, board)))
}
