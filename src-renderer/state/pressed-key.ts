// The key of an event, as the actions name it.

const BY_PLACE: Partial<Record<string, string>> = {
  Space: 'Space',
  Period: '.',
  Comma: ',',
  Minus: '-',
  Equal: '=',
  Slash: '?',
  BracketLeft: '[',
  BracketRight: ']',
}

/** What an input method has taken, or a character of Hangul, kana or another script. */
const UNNAMED = /^(Process|Unidentified|[^\p{ASCII}\p{Script=Latin}]|[\uff01-\uff5e])$/u

/** A Latin layout's keys count by what is printed on them, and any other's by their place. */
export function pressedKey({ key, code }: { key: string; code: string }): string {
  if (UNNAMED.test(key)) return BY_PLACE[code] ?? code.replace(/^(Key|Digit|Arrow)/, '')
  return key === ' ' ? 'Space' : key.replace('Arrow', '').replace('+', '=')
}
