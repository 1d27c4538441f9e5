import { expect, test } from 'vitest'
import { loadAddon } from '../../../src-main/engine/addon'
import { atEnd, gameOf } from '../../support/games'

test('the addon throws on bad arguments, and lives on', async () => {
  const native = new (loadAddon().Engine)()
  const position = atEnd(gameOf('')).position()
  const request = {
    position,
    move: null,
    komi: 0,
    policy: { name: 'light' },
    seed: 1,
    firstIndex: 0,
    count: 1,
    cuts: [],
    kernel: undefined,
    device: 'cpu' as const,
  }
  expect(() => native.beginTrials(1, { ...request, position: { ...position, width: 20 } })).toThrow(
    'width must be from 2 to 19',
  )
  expect(() => native.beginTrials(1, { ...request, move: 9 as never })).toThrow(
    'a move on the board',
  )
  expect(() => native.beginTrials(1, null as never)).toThrow('request must be an object')
  await expect(native.search(2, 1, { threads: 1, milliseconds: 1 })).rejects.toThrow('no such job')
  await native.beginTrials(1, request)
  expect(await native.continueTrials(1, { threads: 1, milliseconds: 9000 })).toHaveProperty(
    'stretches.0.trials',
    1,
  )
})
