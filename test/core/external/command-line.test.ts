import fc from 'fast-check'
import { expect, test } from 'vitest'
import { joinCommand, splitCommand } from '#core/external/command-line'

test('any words survive being joined into a command', () => {
  const word = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '\\', '$', '碁') })
  fc.assert(
    fc.property(fc.array(word), (args) => {
      expect(splitCommand(joinCommand(['katago', ...args]))).toEqual(['katago', ...args])
    }),
  )
})
