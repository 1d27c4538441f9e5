import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shownAddress } from '#core/cluster/address'

test('an address as shown never holds the password', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a1:@/?#% ') }), fc.nat(9), (noise, cut) => {
      let shown: string
      try {
        shown = shownAddress(
          `redis://user:${noise.slice(0, cut)}SECRET${noise.slice(cut)}@host:6379/2`,
        )
      } catch (error) {
        shown = String(error)
      }
      expect(shown).not.toContain('SECRET')
    }),
  )
})
