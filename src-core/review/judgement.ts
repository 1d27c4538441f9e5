// What one move lost against the engine's choice, and whether that is more than the engine's noise.
import { compareMoves } from '../compare/comparison'
import { estimateOf } from '../compare/estimate'
import { type Grade, gradeOf } from '../compare/grades'
import { describeEngine, noiseBetween } from '../engine/descriptor'
import { type Analysis, type Candidate, leadFor } from '../engine/engine'
import type { BoardSize, Color, Move } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import type { NetworkRollout } from '../results/network-rollouts'
import { visitsOfTrials } from '../trial/reading'
import { moveName } from '../wording'

export interface Judgement {
  readonly best: Candidate
  readonly played: Candidate
  readonly pointsLost: number
  /** How large a loss the engine's own errors could fake. */
  readonly noise: number
  /** Absent when the loss would be worth a remark, but is within the noise. */
  readonly grade: Grade | undefined
}

export function pointsLost(mover: Color, best: Candidate, other: Candidate): number {
  return Math.max(leadFor(mover, best.blackLead - other.blackLead), 0)
}

/** `rollouts` are those that networks have made at the position. */
export function judge(
  before: Analysis,
  color: Color,
  move: Move,
  size: BoardSize,
  rollouts: readonly NetworkRollout[] = [],
): Judgement | undefined {
  const [best] = before.candidates
  const played = before.candidates.find((candidate) => candidate.move === move)
  if (!best || !played) return undefined
  if (played === best) return graded({ best, played, pointsLost: 0, noise: 0 })
  const own = rollouts.filter(({ network }) => network === before.engine)
  const lost = pointsLost(color, best, played)
  const noise = noiseBetween(describeEngine(before.engine), best, played, size)
  return graded(compared(color, best, played, own) ?? { best, played, pointsLost: lost, noise })
}

export function describeLoss(
  loss: { move: Move; best: Move; points: number; grade: Grade | undefined },
  size: BoardSize,
): Message {
  const [move, best] = [moveName(loss.move, size), moveName(loss.best, size)]
  if (loss.move === loss.best) return message('judgement.best', { move })
  return message(`judgement.${loss.grade ?? 'within-noise'}`, {
    move,
    loss: message('judgement.loss', { points: loss.points.toFixed(1), best }),
  })
}

function graded(figures: Omit<Judgement, 'grade'>): Judgement {
  const grade = gradeOf(figures.pointsLost)
  const isInDoubt = figures.pointsLost < figures.noise && grade !== 'good' && grade !== 'slight'
  return { ...figures, grade: isInDoubt ? undefined : grade }
}

/** A comparison that has read both moves further than the search did has the last word. */
function compared(
  color: Color,
  best: Candidate,
  played: Candidate,
  rollouts: readonly NetworkRollout[],
): Omit<Judgement, 'grade'> | undefined {
  const [ofBest, ofPlayed] = [best, played].map(({ move }) =>
    rollouts.find((each) => each.move === move),
  )
  const comparison = ofBest && ofPlayed && compareMoves(color, ofPlayed, ofBest)
  const searched = Math.max(best.visits, played.visits)
  if (!comparison || visitsOfTrials(comparison.trials) < searched) return undefined
  const asRead = (candidate: Candidate, { readings }: NetworkRollout): Candidate => {
    const { blackWinRate, blackLead } = estimateOf(readings.slice(0, comparison.trials))
    return { ...candidate, blackWinRate, blackLead }
  }
  return {
    best: asRead(best, ofBest),
    played: asRead(played, ofPlayed),
    pointsLost: Math.max(comparison.pointsLost, 0),
    noise: comparison.pointsLost - comparison.interval[0],
  }
}
