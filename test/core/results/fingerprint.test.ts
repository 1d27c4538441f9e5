import { expect, test } from 'vitest'
import { fingerprint } from '#core/results/fingerprint'
import { atEnd, gameOf } from '../../support/games'

const positionUnder = (rules: string, komi: number) =>
  atEnd(gameOf('B2 C1', { width: 3, height: 2 }, komi, rules)).position()

test.each([
  [1, '3 2 .X...O B - 7.5'],
  [2, '3 2 .X...O B - 7.5 area positional none 001'],
] as const)('format %i is the 64-bit FNV-1a hash that the docs describe', (format, text) => {
  let hash = 0xcbf29ce484222325n
  for (const char of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(char.charCodeAt(0))) * 0x100000001b3n)
  expect(fingerprint(positionUnder('Chinese', 7.5), format)).toBe(
    hash.toString(16).padStart(16, '0'),
  )
})

test('rules that format 1 took for one game are told apart', () => {
  const positions = [
    positionUnder('Japanese', 6.5),
    ...['Chinese', 'NZ', 'AGA', 'Tromp-Taylor', 'GOE'].map((rules) => positionUnder(rules, 7)),
  ]
  expect(new Set(positions.map((each) => fingerprint(each, 1))).size).toBe(1)
  expect(new Set(positions.map((each) => fingerprint(each))).size).toBe(positions.length)
})
