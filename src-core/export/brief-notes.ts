// The brief form of an annotated record: a note and a better line at each key moment, and no more.
import { message } from '../messages/message'
import { boardSize } from '../record/game-info'
import type { Line } from '../record/line'
import { assessLine, lossesOf } from '../review/assessment'
import { keyMoments } from '../review/key-moments'
import { moveName } from '../wording'
import type { Annotator } from './annotations'
import { VISITS_TO_RECOMMEND } from './notes'
import { reasonsOf, storyOf } from './story'

export function annotateKeyMoments(annotator: Annotator, line: Line, family: string): void {
  const { tree } = annotator
  const size = boardSize(tree)
  for (const moment of keyMoments(lossesOf(assessLine(tree, line, family)), size)) {
    const story = storyOf(tree, moment, family)
    const { verdicts, explanation, isConfirmed } = story
    const played = line.after(moment.before)
    if (played === undefined || explanation.visits < VISITS_TO_RECOMMEND) continue
    annotator.comment(played, [[...verdicts, ...reasonsOf(story, moment)]])
    if (!isConfirmed) continue
    annotator.judge(played, moment.grade)
    annotator.set(played, 'HO', 1)
    const better = annotator.variation(moment.before, moment.color, explanation.betterLine)
    const note = message('note.better-line', { move: moveName(moment.move, size) })
    if (better !== undefined) annotator.comment(better, [[note]])
  }
}
