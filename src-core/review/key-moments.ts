// The few moves that a game turned on.
import { gradeOf, isMistake } from '../compare/grades'
import { type BoardSize, type Color, PASS, areWithin } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import type { Loss } from './assessment'

const FEWEST = 3
const MOST = 10
/** Past the fewest, a moment must weigh this share of the last of those. */
const LEAST_SHARE = 0.4
/** Points lost in a decided game still count for this much: a handicap game starts out as one. */
const WEIGHT_WHEN_DECIDED = 0.3
/** After so many moves, a point that is missed again is missed in another position. */
const LONGEST_PAUSE = { elsewhere: 20, inAFight: 4 }
/** With fewer, each side has made a mistake of its own, and one must not hide the other. */
const MISSES_TO_SHARE = 4

export interface KeyMoment extends Loss {
  /** From 1, for the weightiest. */
  readonly rank: number
  /** The other moves, of either side, that missed the same point. */
  readonly repeats: readonly number[]
}

const weightOf = ({ points, openness }: Loss): number =>
  points * (WEIGHT_WHEN_DECIDED + (1 - WEIGHT_WHEN_DECIDED) * openness)

/** A clear mistake goes before any loss that is not one. */
const weightiestFirst = (a: Loss, b: Loss): number =>
  Number(isMistake(b.grade)) - Number(isMistake(a.grade)) || weightOf(b) - weightOf(a)

/** The attacker's point and the defender's are seldom the same, so one close by counts as well. */
function missesSamePoint(episode: readonly Loss[], loss: Loss, size: BoardSize): boolean {
  const reach = Math.min(size.width, size.height) > 10 ? 2 : 1
  const playsElsewhere = ({ move, best }: Loss): boolean => !areWithin(2 * reach, move, best)
  return episode.some((earlier) => {
    const pause = loss.moveNumber - earlier.moveNumber
    if (!playsElsewhere(earlier) || !playsElsewhere(loss))
      return earlier.best === loss.best && pause <= LONGEST_PAUSE.inAFight
    return pause <= LONGEST_PAUSE.elsewhere && areWithin(reach, episode[0]?.best ?? PASS, loss.best)
  })
}

function episodesIn(losses: readonly Loss[], size: BoardSize): Loss[][] {
  const episodes: Loss[][] = []
  for (const loss of losses) {
    if (['good', 'slight'].includes(gradeOf(loss.points))) continue
    const episode = episodes.findLast((each) => missesSamePoint(each, loss, size))
    if (episode) episode.push(loss)
    else episodes.push([loss])
  }
  const bySide = (episode: Loss[]): Loss[][] =>
    (['B', 'W'] as const).map((side) => episode.filter(({ color }) => color === side))
  return episodes.flatMap((episode) =>
    episode.length < MISSES_TO_SHARE ? bySide(episode) : [episode],
  )
}

/** In the order of play. With a `color`, they are chosen among that side's moves. */
export function keyMoments(losses: readonly Loss[], size: BoardSize, color?: Color): KeyMoment[] {
  const ranked = episodesIn(losses, size)
    .flatMap((episode) => {
      const own = episode.filter((loss) => loss.color === (color ?? loss.color))
      const [worst] = own.sort(weightiestFirst)
      const others = episode.filter((loss) => loss !== worst)
      return worst ? { ...worst, repeats: others.map(({ moveNumber }) => moveNumber) } : []
    })
    .sort(weightiestFirst)
    .slice(0, MOST)
  const least = LEAST_SHARE * Math.min(...ranked.slice(0, FEWEST).map(weightOf))
  return ranked
    .filter((loss, place) => place < FEWEST || (isMistake(loss.grade) && weightOf(loss) >= least))
    .map((loss, place) => ({ ...loss, rank: place + 1 }))
    .sort((a, b) => a.moveNumber - b.moveNumber)
}

export function describeRepeats({ moveNumber, repeats }: KeyMoment): Message | undefined {
  if (repeats.length === 0) return undefined
  const all = [moveNumber, ...repeats]
  return message('moment.repeats', {
    count: all.length,
    first: Math.min(...all),
    last: Math.max(...all),
  })
}
