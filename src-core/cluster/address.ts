import { UserError } from '../errors'

/**
 * A queue's URL as it may be shown, with no user, password or query. An error never repeats the URL.
 */
export function shownAddress(url: string): string {
  const [, scheme, place] =
    /^(rediss?):\/\/(?:[^/?#]*@)?((?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?(?:\/\d*)?)(?:\?[^@]*)?$/i.exec(
      url,
    ) ?? []
  if (place !== undefined) return `${scheme}://${place}`
  throw new UserError(
    'The queue must be a URL such as redis://:PASSWORD@HOST:6379, or rediss:// for TLS. Percent-encode any / ? # in the password.',
  )
}
