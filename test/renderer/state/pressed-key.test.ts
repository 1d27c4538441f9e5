import { expect, test } from 'vitest'
import { pressedKey } from '../../../src-renderer/state/pressed-key'

test.each([
  ['Process', 'KeyY', 'Y'],
  ['ㅛ', 'KeyY', 'Y'],
  ['ん', 'KeyY', 'Y'],
  ['ｙ', 'KeyY', 'Y'],
  ['。', 'Period', '.'],
  ['【', 'BracketLeft', '['],
  ['\u3000', 'Space', 'Space'],
  ['Process', 'Digit2', '2'],
  ['Process', 'ArrowDown', 'Down'],
  ['z', 'KeyY', 'z'],
  ['ß', 'Minus', 'ß'],
])('%s at the place %s is the key %s', (key, code, pressed) => {
  expect(pressedKey({ key, code })).toBe(pressed)
})
