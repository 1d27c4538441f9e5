// What to try when an engine fails, going by its last words.
import { type Message, message } from '../messages/message'
import type { EngineFailure } from './connection'

const WRONG_MODE = message('advice.mode')
const GPU_WORDS = /opencl|cuda|cudnn|tensorrt|no.*devices?/i

/** The symptoms are in the words of the engine or of the system. */
const ADVICE: readonly (readonly [symptom: RegExp, advice: Message])[] = [
  [/ENOENT/, message('advice.program-name')],
  [/EACCES/, message('advice.executable')],
  [/shared librar|\.dll/i, message('advice.library')],
  [/publickey|host key|ssh:/i, message('advice.ssh')],
  [
    /(error|could not|failed).*(model|neural net)|model.*(error|invalid|missing)/i,
    message('advice.network'),
  ],
  [/could not find key|config file|could not open file/i, message('advice.config')],
  [GPU_WORDS, message('advice.driver')],
  [/SIGILL/, message('advice.processor')],
  [/SIGKILL|bad_alloc/, message('advice.memory')],
  [/usage/i, WRONG_MODE],
]

export function adviceOn({ breakdown, lastWords }: EngineFailure): Message {
  const evidence = ['detail' in breakdown ? breakdown.detail : '', ...lastWords.slice(-3)].join(
    '\n',
  )
  // A driver that is at fault ends the engine, and doesn't silence it.
  if (breakdown.kind === 'silent' && GPU_WORDS.test(evidence)) return message('advice.tuning')
  const found = ADVICE.find(([symptom]) => symptom.test(evidence))
  if (found) return found[1]
  return breakdown.kind === 'silent' || breakdown.kind === 'flooded'
    ? WRONG_MODE
    : message('advice.terminal')
}
