// One account of a move, where a review and a comparison may each have their own.
import { leadingContest } from '../compare/findings'
import { isMistake } from '../compare/grades'
import { describeComparison } from '../compare/verdict'
import { outranks } from '../engine/descriptor'
import type { Move } from '../go/coordinates'
import { type Message, type Words, message } from '../messages/message'
import type { GameTree } from '../record/game-tree'
import type { Loss } from '../review/assessment'
import { type Explanation, explain } from '../review/explanation'
import { describeLoss } from '../review/judgement'
import { type KeyMoment, describeRepeats } from '../review/key-moments'
import { moveName } from '../wording'

export interface Story {
  readonly verdicts: readonly Message[]
  /** The network whose comparison they are, if they are not the review's. */
  readonly comparer: string | undefined
  readonly explanation: Explanation
  /** Otherwise nothing shows that the other line is better. */
  readonly isConfirmed: boolean
}

/** A comparison of the move has the last word, unless the review is by a stronger network. */
export function storyOf(tree: GameTree, loss: Loss, family: string): Story {
  const explanation = explain(tree, loss, family)
  const { position } = explanation
  const contest = leadingContest(tree.node(loss.before), position)
  const isCompared = contest?.rollouts.some(({ move }) => move === loss.move)
  if (!contest || !isCompared || outranks(family, contest.network)) {
    const isGraded = loss.grade === 'inaccuracy' || isMistake(loss.grade)
    const { cause } = explanation
    return {
      verdicts: [isGraded && cause?.isDoubt ? cause.sentence : describeLoss(loss, position)],
      comparer: undefined,
      explanation: { ...explanation, cause: isGraded && !cause?.isDoubt ? cause : undefined },
      isConfirmed: isGraded && !cause?.isDoubt,
    }
  }
  const own = contest.comparisons.find(({ move }) => move === loss.move)
  const rival = own?.against ?? contest.comparisons[0]?.move ?? loss.best
  const isConfirmed = own?.verdict === 'worse'
  const agrees = isConfirmed && rival === loss.best && explanation.cause?.isDoubt !== true
  return {
    verdicts: contest.comparisons.map((each) => describeComparison(each, position)),
    comparer: contest.network,
    explanation: {
      ...explanation,
      betterLine: rival === loss.best ? explanation.betterLine : [rival],
      cause: agrees ? explanation.cause : undefined,
    },
    isConfirmed,
  }
}

/** What follows the verdict: the cause, and for a key moment how often the spot was missed. */
export function reasonsOf(
  { explanation, isConfirmed }: Story,
  moment: KeyMoment | undefined,
): Message[] {
  const repeats = isConfirmed && moment ? describeRepeats(moment) : undefined
  return [explanation.cause?.sentence, repeats].filter((sentence) => sentence !== undefined)
}

/** The played move's line, and the other move's if that is another. */
export function describeLines({
  explanation,
  isConfirmed,
}: Story): { moves: readonly Move[]; caption: Message }[] {
  const { position, punishment, betterLine } = explanation
  const [played, other] = [punishment[0], betterLine[0]].map((move) =>
    moveName(move, position),
  ) as [Words, Words]
  const lines = [
    { moves: punishment, caption: message('report.played', { move: played }) },
    {
      moves: betterLine,
      caption: message(isConfirmed ? 'report.better' : 'report.alternative', { move: other }),
    },
  ]
  return punishment[0] === betterLine[0] ? lines.slice(0, 1) : lines
}
