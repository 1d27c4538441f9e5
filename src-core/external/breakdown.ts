// The ways in which another program lets Yomi down.
import { type Message, type Words, message } from '../messages/message'

export type Breakdown =
  /** The detail is the system's: its error, or the name of its signal. */
  | { readonly kind: 'unstartable' | 'signalled'; readonly detail: string }
  | { readonly kind: 'exited'; readonly code: number }
  | { readonly kind: 'silent' | 'slow'; readonly seconds: number }
  | { readonly kind: 'stopped' | 'flooded' }

/** A clause, as in "Black ended with code 1". */
export function describeBreakdown(breakdown: Breakdown, subject: Words): Message {
  switch (breakdown.kind) {
    case 'unstartable':
    case 'signalled':
      return message(`breakdown.${breakdown.kind}`, { subject, detail: breakdown.detail })
    case 'exited':
      return message('breakdown.exited', { subject, code: breakdown.code })
    case 'silent':
    case 'slow':
      return message(`breakdown.${breakdown.kind}`, { subject, seconds: breakdown.seconds })
    case 'stopped':
    case 'flooded':
      return message(`breakdown.${breakdown.kind}`, { subject })
  }
}

export function reportBreakdown(breakdown: Breakdown, subject: Words): Message {
  return message('breakdown.sentence', { clause: describeBreakdown(breakdown, subject) })
}
