import { type Message, message } from '../messages/message'
import type { Count } from './count'
import { formatScore } from './marks'

/** Nobody has won a game whose borders are open. */
export function describeResult({ blackLead, open }: Count): Message {
  if (open.length > 0) return message('count.unfinished', { result: formatScore(blackLead) })
  if (blackLead === 0) return message('count.draw')
  const points = Math.abs(blackLead)
  return message(blackLead > 0 ? 'count.black-wins' : 'count.white-wins', { points })
}
