import { figure } from '../export/figure'
import { reportContent } from '../export/report/html-report'
import { lessonOf } from '../export/report/lesson'
import type { Draft } from '../ipc/commands'
import type { PreviewView } from '../ipc/view'
import type { Language } from '../messages/languages'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import type { OpenGame } from './open-game'

/** The page is drawn anew at every keystroke. */
const PREVIEWED_FIGURES = 40

export function previewOf(
  { tree, cursor }: OpenGame,
  draft: Draft,
  family: string,
  language: Language,
): PreviewView | undefined {
  if (draft.lesson) {
    const lesson = lessonOf(tree, Line.main(tree), family, draft.lesson.student)
    const topics = lesson.topics.map(
      ({ node, moveNumber, loss, hasNotes, variations, isSuggested }) => ({
        node,
        moveNumber,
        loss,
        hasNotes,
        variations,
        isSuggested,
      }),
    )
    return { page: reportContent(lesson, { ...draft.lesson, language }, PREVIEWED_FIGURES), topics }
  }
  const from = draft.figure?.from
  const startsTooLate = from !== undefined && Math.max(from, 1) > Replay.to(tree, cursor).moveNumber
  return draft.figure && !startsTooLate
    ? { page: figure(tree, cursor, { ...draft.figure, language }), topics: [] }
    : undefined
}
