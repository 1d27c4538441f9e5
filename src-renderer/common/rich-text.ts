// Shows a sentence that has keys, emphasis or commands in it, so that it can stay one message.
import { type FunctionalComponent, type VNode, h } from 'vue'
import type { Message } from '#core/messages/message'
import { markedWords } from '../state/words'

const MARKS = Object.fromEntries(
  ['kbd', 'strong', 'code'].map((tag) => [tag, (inner: (string | VNode)[]) => h(tag, inner)]),
)

export const RichText: FunctionalComponent<{ message: Message }> = ({ message }) =>
  markedWords<VNode>(message, MARKS)
RichText.props = ['message']
