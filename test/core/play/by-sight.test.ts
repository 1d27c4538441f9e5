import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allPoints, formatVertex } from '#core/go/coordinates'
import { moveBySight } from '#core/play/by-sight'
import { levelOf } from '#core/play/levels'
import { NINE, atEnd, gameOf, randomGame, seededRandom } from '../../support/games'

const POINTS = allPoints(NINE)
const instinctFor = (policy: number[], owned: string[] = []) => ({
  blackWinRate: 0.5,
  blackLead: 0,
  ownership: POINTS.map((point) => Number(owned.includes(formatVertex(point, NINE)))),
  policy: [...policy, 0],
})

/** How often each move is played, of those that the network gives any chance. */
function shares(level: number, moves: string, hunches: Record<string, number>, owned?: string[]) {
  const policy = POINTS.map((point) => hunches[formatVertex(point, NINE)] ?? null) as number[]
  const replay = atEnd(gameOf(moves))
  const counts: Record<string, number> = {}
  for (let seed = 0; seed < 400; seed++) {
    const point = moveBySight(instinctFor(policy, owned), replay, levelOf(level).overlooks!, seed)
    const vertex = point === undefined ? 'none' : formatVertex(point, NINE)
    counts[vertex] = (counts[vertex] ?? 0) + 1 / 400
  }
  return counts
}

test('each level finds the best move more often than the one below', () => {
  const hunches = { G7: 0.8, C4: 0.1, D3: 0.05, F6: 0.02 }
  const found = [1, 2, 3, 4, 5, 6].map((level) => shares(level, 'C3 D4', hunches).G7)
  expect(found).toEqual(found.toSorted((a, b) => a - b))
  expect([found[0] < 0.2, found[5] > 0.8]).toEqual([true, true])
})

test('a beginner answers where the last stones fell', () => {
  const { G7, C4 } = shares(1, 'C3 D4', { G7: 0.6, C4: 0.3 })
  expect(C4).toBeGreaterThan(3 * G7)
})

test('no level plays an unlikely move on the edge, in settled ground or into atari', () => {
  const walls = 'H8 B3 H7 D3 G8 C4'
  const odd = { A5: 0.02, G7: 0.02, C3: 0.02 }
  expect(Object.keys(shares(1, walls, { ...odd, E5: 0.001 }, ['G7']))).toEqual(['E5'])
  expect(Object.keys(shares(1, walls, odd, ['G7']))).toEqual(['none'])
  expect(Object.keys(shares(1, walls, { A5: 0.5 }))).toEqual(['A5'])
})

test('the move is legal whatever the network says, and the board is left as it was', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 6 }), (seed, level) => {
      const replay = [...randomGame(NINE, 70, seed)].at(-1)!
      const before = replay.position()
      const instinct = instinctFor(POINTS.map(seededRandom(seed)))
      const point = moveBySight(instinct, replay, levelOf(level).overlooks!, seed)
      expect(point !== undefined && replay.refusal(point)).toBeFalsy()
      expect(replay.position()).toEqual(before)
    }),
    { numRuns: 15 },
  )
})
