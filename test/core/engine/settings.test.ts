import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEVICES } from '#core/compute'
import { describeBuiltIn, describeEngine, reviewVisits } from '#core/engine/descriptor'
import { PARALLEL_MODES, engineChoices, searchSettings } from '#core/engine/settings'
import { PLAYOUT_POLICIES } from '#core/trial/policy'

const choices = fc.record({
  network: fc.boolean(),
  textbook: fc.boolean(),
  reproducible: fc.boolean(),
  policy: fc.constantFrom(...PLAYOUT_POLICIES),
  parallel: fc.constantFrom(...PARALLEL_MODES),
  device: fc.constantFrom(...DEVICES),
})

test.each([
  [{}, { kind: 'network', parallel: 'tree', device: 'cpu' }],
  [
    { parallel: 'leaf', device: 'cuda' },
    { kind: 'network', parallel: 'tree', device: 'cuda' },
  ],
  [
    { textbook: true, parallel: 'leaf' },
    { kind: 'textbook', parallel: 'leaf', device: 'auto' },
  ],
  [{ network: false }, { kind: 'playouts', policy: 'tactical', device: 'cpu' }],
  [
    { network: false, device: 'hybrid' },
    { parallel: 'tree', device: 'hybrid' },
  ],
  [
    { network: false, device: 'cuda', reproducible: true },
    { parallel: 'reproducible', device: 'cpu' },
  ],
  [
    { network: undefined, seed: undefined },
    { kind: 'network', seed: 0 },
  ],
] as const)('the choices %j settle as %j', (made, settled) =>
  expect(searchSettings(made)).toMatchObject(settled),
)

test('a worker that is sent the choices of some settings runs the same engine', () => {
  fc.assert(
    fc.property(choices, (made) => {
      const settings = searchSettings(made)
      expect(describeBuiltIn(searchSettings(engineChoices(settings)))).toEqual(
        describeBuiltIn(settings),
      )
    }),
  )
})

test.each([
  ['yomi/network-1', 'yomi', 400, 120],
  ['yomi/tactical', 'yomi', 12_000, 2000],
  ['katago-1.16', 'katago-1.16', 100, 100],
])('%s, of the family %s, reviews with %i visits on 9x9 and %i on 19x19', (name, ...expected) => {
  const engine = describeEngine(name)
  const visitsOn = (side: number) => reviewVisits(engine, { width: side, height: side })
  expect([engine.family, visitsOn(9), visitsOn(19)]).toEqual(expected)
})
