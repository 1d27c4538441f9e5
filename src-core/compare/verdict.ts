// What a comparison says, in a player's words.
import { describeEngine } from '../engine/descriptor'
import type { BoardSize } from '../go/coordinates'
import { inSentences } from '../messages/joining'
import { type Message, type Words, message } from '../messages/message'
import { moveName } from '../wording'
import type { Comparison } from './comparison'
import { gradeOf, isMistake } from './grades'

/** Below this, whole points would hide what the figures say. */
const WHOLE_POINTS_FROM = 3

/** The ends are rounded outward, so that the words never claim more than the interval does. */
function inPoints({ pointsLost, interval }: Pick<Comparison, 'pointsLost' | 'interval'>): {
  points: number
  least: number
  most: number
} {
  const [low, high] = pointsLost < 0 ? [-interval[1], -interval[0]] : interval
  const size = Math.abs(pointsLost)
  const partsOf = (value: number): number => (value > 0 && value < 1 ? 10 : 1)
  const parts = size < WHOLE_POINTS_FROM ? 10 : 1
  return {
    points: Math.round(size * parts) / parts,
    least: Math.floor(low * partsOf(low)) / partsOf(low),
    most: Math.ceil(high),
  }
}

export function describeComparison(comparison: Comparison, size: BoardSize): Message {
  const { verdict, pointsLost, drift, isDrifting } = comparison
  const [move, against] = [comparison.move, comparison.against].map((each) =>
    moveName(each, size),
  ) as [Words, Words]
  const { points, least, most } = inPoints(comparison)
  const [ahead, behind] = pointsLost < 0 ? [move, against] : [against, move]
  const finding = {
    worse: message('compare.worse', { move, against, points, least, most }),
    better: message('compare.better', { move, against, points, least, most }),
    equal: message('compare.equal', { move, against, most }),
    unsure: message('compare.unsure', { behind, ahead, points, gain: Math.abs(least), most }),
  }[verdict]
  const favoured = drift > 0 ? against : move
  const change = Number(Math.abs(drift).toFixed(1))
  const grade = verdict === 'worse' ? gradeOf(pointsLost) : undefined
  return inSentences([
    finding,
    ...(isMistake(grade) ? [message(`compare.grade.${grade}`)] : []),
    ...(isDrifting ? [message('compare.drifting', { favoured, points: change })] : []),
  ])
}

/** For a move that is worse, to someone who is still to find the better one. */
export function describeLossAlone(comparison: Comparison, size: BoardSize): Message {
  const move = moveName(comparison.move, size)
  return message('compare.loses', { move, ...inPoints(comparison) })
}

/** What stands behind a network's intervals. */
export function describeBasis(network: string): Message {
  const { shortName, calibration } = describeEngine(network)
  return message(calibration.isMeasured ? 'compare.basis' : 'compare.cautious-basis', {
    network: shortName,
  })
}
