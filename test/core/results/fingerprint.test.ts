import { expect, test } from 'vitest'
import { fingerprint } from '#core/results/fingerprint'
import { atEnd, gameOf } from '../../support/games'

test('a fingerprint is the 64-bit FNV-1a hash that the docs describe', () => {
  let hash = 0xcbf29ce484222325n
  for (const char of '3 2 .X...O B - 7.5')
    hash = BigInt.asUintN(64, (hash ^ BigInt(char.charCodeAt(0))) * 0x100000001b3n)
  expect(fingerprint(atEnd(gameOf('B2 C1', { width: 3, height: 2 })).position())).toBe(
    hash.toString(16).padStart(16, '0'),
  )
})
