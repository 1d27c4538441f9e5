import { type Message, message } from '../messages/message'
import type { Count } from './count'

/** As a result is written, with every fraction of the komi. */
export function describeScore(blackLead: number): Message {
  if (blackLead === 0) return message('lead.even')
  return message(blackLead > 0 ? 'lead.black' : 'lead.white', { points: Math.abs(blackLead) })
}

/** Nobody has won a game whose borders are open. */
export function describeResult({ blackLead, open }: Count): Message {
  if (open.length > 0) return message('count.unfinished', { result: describeScore(blackLead) })
  if (blackLead === 0) return message('count.draw')
  const points = Math.abs(blackLead)
  return message(blackLead > 0 ? 'count.black-wins' : 'count.white-wins', { points })
}
