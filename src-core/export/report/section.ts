// What a report says of one position.
import { describeBasis } from '../../compare/verdict'
import type { SvgNode } from '../../drawing/svg'
import { inSentences } from '../../messages/joining'
import { type Message, message } from '../../messages/message'
import { ROOT } from '../../record/game-tree'
import { commentOf } from '../../record/nodes'
import { type Position, Replay } from '../../record/replay'
import { colorName } from '../../wording'
import { explanationDiagrams } from '../explanation-diagrams'
import { type Story, describeLines, reasonsOf, storyOf } from '../story'
import type { Lesson, Topic } from './lesson'
import { type Typesetter, figureRow, quoted, tag } from './markup'
import { comparisonResults, rolloutResults } from './rollouts'
import { hasMarks, markedPosition, variationFigures } from './teaching'

export interface Section {
  readonly topic: Topic
  readonly heading: Message
  /** The position with the teacher's marks, where there is an answer to find in it. */
  readonly question: ((caption: Message) => SvgNode) | undefined
  readonly position: Position
  readonly isMistake: boolean
  readonly isShaded: boolean
  readonly body: readonly SvgNode[]
}

function storyFigures(story: Story, setter: Typesetter): SvgNode[] {
  const { played, better } = explanationDiagrams(story.explanation)
  return describeLines(story).map(({ caption }, i) =>
    setter.captioned(i === 0 ? played : better, caption),
  )
}

function storyText(story: Story, { keyMoment }: Topic, setter: Typesetter): SvgNode[] {
  const { verdicts, comparer } = story
  const why = reasonsOf(story, keyMoment)
  return [
    tag('p', [setter.worded('strong', inSentences(verdicts))]),
    ...(why.length > 0 ? [setter.worded('p', inSentences(why))] : []),
    ...(comparer === undefined ? [] : [setter.aside(describeBasis(comparer))]),
  ]
}

const told = (story: Story, topic: Topic, setter: Typesetter): SvgNode =>
  tag(
    'div',
    [tag('div', storyText(story, topic, setter)), ...figureRow(storyFigures(story, setter))],
    {
      class: 'story',
    },
  )

/** A figure with a comment beside it. Either may be missing. */
function note(figure: SvgNode | undefined, comment: string, kind: string): SvgNode[] {
  const text = quoted(comment.trim())
  return figure ? [tag('div', [figure, ...text], { class: `beside ${kind}` })] : text
}

/** `takesInNext` adds the notes on the next move, which has no section of its own. */
export function sectionOf(
  { tree, taught, family }: Lesson,
  topic: Topic,
  position: Position,
  takesInNext: boolean,
  setter: Typesetter,
): Section {
  const { loss, moveNumber, variations } = topic
  const saved = tree.node(topic.node)
  // The line may be a variation that an export added.
  const record = taught.find(saved.id) ? taught : tree
  const node = record.node(saved.id)
  const next = takesInNext && loss ? taught.find(topic.next?.node) : undefined
  const story = loss && storyOf(tree, loss, family)
  const question = (caption: Message): SvgNode =>
    setter.captioned(markedPosition(record, node, position), caption)
  const after = (number: number): Message => message('report.after-move', { number })
  const toPlay = message('report.to-play', { color: colorName(position.toPlay) })
  const nextFigure =
    next && hasMarks(next, position)
      ? setter.captioned(
          markedPosition(taught, next, Replay.to(taught, next.id).position()),
          after(moveNumber + 1),
        )
      : undefined
  const isMistake = story?.isConfirmed === true
  return {
    topic,
    position,
    heading: loss
      ? message('report.moment', { number: loss.moveNumber, color: colorName(loss.color) })
      : after(moveNumber),
    question: isMistake || variations.length > 0 ? question : undefined,
    isMistake,
    isShaded: Boolean(story?.explanation.cause?.shifts.length),
    body: [
      ...note(
        !story || hasMarks(node, position) ? question(toPlay) : undefined,
        node.id === ROOT ? '' : commentOf(node),
        'question',
      ),
      ...(story ? [told(story, topic, setter)] : comparisonResults(saved, position, setter)),
      ...(next ? note(nextFigure, commentOf(next), 'sequel') : []),
      ...variationFigures(taught, position, variations, setter),
      ...rolloutResults(saved, position, setter),
    ],
  }
}
