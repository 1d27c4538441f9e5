import { UserError } from '../errors'
import { type Message, message } from '../messages/message'

/**
 * A queue's URL as it may be shown, with no user, password or query. An error never repeats the URL.
 */
export function shownAddress(url: string): string {
  const [, scheme, place] =
    /^(rediss?):\/\/(?:[^/?#]*@)?((?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?(?:\/\d*)?)(?:\?[^@]*)?$/i.exec(
      url,
    ) ?? []
  if (place !== undefined) return `${scheme}://${place}`
  throw new BadQueueAddress()
}

export class BadQueueAddress extends UserError {
  /** As a clause, to go inside another sentence. */
  readonly remedy: Message

  constructor() {
    const remedy = message('queue.address-remedy')
    super(message('queue.bad-address', { remedy }))
    this.remedy = remedy
  }
}
