// What a report is to hold, and which of a line's positions it would take if left to itself.
import { isMistake } from '../../compare/grades'
import type { Color } from '../../go/coordinates'
import type { Language } from '../../messages/languages'
import { boardSize } from '../../record/game-info'
import { type GameTree, type NodeId, ROOT } from '../../record/game-tree'
import type { Line } from '../../record/line'
import { commentOf } from '../../record/nodes'
import { hasRollouts } from '../../results/merge-results'
import { type Loss, type Moment, assessLine, lossOf, lossesOf } from '../../review/assessment'
import { type KeyMoment, keyMoments } from '../../review/key-moments'
import { usersRecord } from '../annotations'
import { hasMarks } from './teaching'

export interface LessonOptions {
  /** By default the record's title, or its players. */
  readonly title?: string | undefined
  /** Whose mistakes it is about. By default both sides'. */
  readonly student?: Color | undefined
  /** By default, those that are suggested. */
  readonly positions?: readonly NodeId[] | undefined
  /** Leaves out the first node's comment, which is often a server's chat. */
  readonly omitsIntroduction?: boolean | undefined
  readonly asProblems?: boolean | undefined
  readonly isMonochrome?: boolean | undefined
  readonly language?: Language | undefined
}

/** A position of the line, and what there is to say of it. */
export interface Topic {
  readonly node: NodeId
  /** How many moves have been played. */
  readonly moveNumber: number
  readonly next: Moment | undefined
  /** What the next move lost, if the report would tell of that. */
  readonly loss: Loss | undefined
  readonly keyMoment: KeyMoment | undefined
  /** The first nodes of the teacher's variations. */
  readonly variations: readonly NodeId[]
  readonly hasNotes: boolean
  readonly isSuggested: boolean
}

export interface Lesson {
  readonly tree: GameTree
  /** The same without Yomi's notes, letters and branches. */
  readonly taught: GameTree
  readonly family: string
  readonly moments: readonly Moment[]
  readonly topics: readonly Topic[]
}

export function lessonOf(tree: GameTree, line: Line, family: string, student?: Color): Lesson {
  const size = boardSize(tree)
  const taught = usersRecord(tree)
  const moments = assessLine(tree, line, family)
  const keys = new Map(keyMoments(lossesOf(moments), size, student).map((key) => [key.before, key]))
  const topics = moments.map(({ node, parent, moveNumber }, i): Topic => {
    const next = moments[i + 1]
    const own = taught.find(node)
    const variations = own?.children.filter((child) => child !== next?.node) ?? []
    // The first node's comment introduces the whole lesson.
    const hasComment = own !== undefined && node !== ROOT && commentOf(own).trim() !== ''
    const hasNotes = hasComment || (own !== undefined && hasMarks(own, size))
    const [keyMoment, isRolledOut] = [keys.get(node), hasRollouts(tree.node(node))]
    const loss = next && lossOf(next)
    const isStudents = loss?.color === (student ?? loss?.color)
    const isTeachers = hasNotes || variations.length > 0
    const tellsOfLoss =
      keyMoment !== undefined ||
      isRolledOut ||
      !isTeachers ||
      (isStudents && isMistake(loss?.grade))
    // Notes on a key moment's move stand with that moment.
    const isToldAlready = parent !== undefined && keys.has(parent) && variations.length === 0
    const isSuggested =
      keyMoment !== undefined || (isRolledOut && isStudents) || (isTeachers && !isToldAlready)
    return {
      node,
      moveNumber,
      next,
      loss: tellsOfLoss ? loss : undefined,
      keyMoment,
      variations,
      hasNotes,
      isSuggested,
    }
  })
  return { tree, taught, family, moments, topics }
}
