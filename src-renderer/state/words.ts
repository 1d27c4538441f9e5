// The page's one way to words. All of it follows the view's language, so a change redraws the page.
import { computed, shallowRef } from 'vue'
import type { MessageKey } from '#core/messages/catalogue'
import { type Language, localeOf } from '#core/messages/languages'
import { type Message, type MessageParts, type Words, message } from '#core/messages/message'
import { type Marks, translatorFor } from '#core/messages/translator'

export const language = shallowRef<Language>('en')

/** A string is someone else's words, such as a name, and is shown as it is. */
export function words(value: Words): string {
  return translatorFor(language.value).say(value)
}

export function t<Key extends MessageKey>(...parts: MessageParts<Key>): string {
  return words(message<Key>(...parts))
}

export function markedWords<Marked>(
  value: Message,
  marks: Marks<Marked>,
): string | Marked | (string | Marked)[] {
  return translatorFor(language.value).mark(value, marks)
}

/** Of a moment in ISO 8601. */
export const formatDay = (moment: string): string =>
  new Date(moment).toLocaleDateString(localeOf(language.value), { dateStyle: 'long' })

const compact = computed(
  () => new Intl.NumberFormat(language.value, { notation: 'compact', maximumSignificantDigits: 3 }),
)

/** 12345 as "12.3k", or "1.23万". */
export const formatShortCount = (count: number): string =>
  compact.value.format(count).replace('K', 'k')
