import { describe, expect, test } from 'vitest'
import { columnName, formatVertex, parseVertex, pointAt } from '#core/go/coordinates'
import { handicapPoints, largestHandicap } from '#core/go/handicap'
import { loadAddon } from '../../../src-main/engine/addon'
import { atEnd, game, gameOf, legalPoints, move, randomGame } from '../../support/games'
import { GNU_GO, withGtp } from '../../support/programs'

const gnuGo = `${GNU_GO} --mode gtp --positional-superko`
const words = (text: string) => text.split(/\s+/).filter(Boolean).sort()

describe('three sets of rules agree on random games', () => {
  test.each([
    [2, 2],
    [3, 2],
    [4, 4],
    [9, 9],
    [19, 5],
  ])('TypeScript and C++, on %ix%i', (width, height) => {
    let repeats = 0
    for (const replay of randomGame({ width, height }, 300, width)) {
      const { start, moves } = replay.situation().history
      const native = loadAddon().replay(start, moves)
      const { black, white } = replay.position()
      expect({ black, white }).toEqual({ black: native.black, white: native.white })
      expect(legalPoints(replay)).toEqual(
        native.legal.filter((point) => !native.repeating.includes(point)),
      )
      repeats += native.repeating.length
    }
    if (width === 2) expect(repeats).toBeGreaterThan(0)
  })

  test.each([3, 5, 9, 19])('TypeScript and GNU Go, on side %i', async (side) => {
    const size = { width: side, height: side }
    const names = (points: readonly number[]) =>
      points.map((point) => formatVertex(point as never, size)).sort()
    await withGtp(gnuGo, async (ask) => {
      await ask(`boardsize ${side}`)
      for (const replay of randomGame(size, Math.min(3 * side * side, 450), side)) {
        const { color, move } = replay.lastMove!
        expect(await ask(`play ${color} ${formatVertex(move, size)}`)).toBe('')
        expect(words(await ask('list_stones black'))).toEqual(names(replay.position().black))
        expect(words(await ask('list_stones white'))).toEqual(names(replay.position().white))
        expect(Number(await ask('captures black'))).toBe(replay.prisoners.B)
        expect(words(await ask(`all_legal ${replay.toPlay}`))).toEqual(names(legalPoints(replay)))
      }
    })
  })
})

test("handicap stones stand where GNU Go's do", async () => {
  await withGtp(gnuGo, async (ask) => {
    for (const side of [7, 8, 9, 12, 13, 19]) {
      const size = { width: side, height: side }
      for (let stones = 2; stones <= largestHandicap(size); stones++) {
        await ask(`boardsize ${side}`)
        await ask('clear_board')
        const ours = handicapPoints(size, stones, 'upper-left').map((point) =>
          formatVertex(point, size),
        )
        expect(ours.sort()).toEqual(words(await ask(`fixed_handicap ${stones}`)))
      }
    }
  })
})

test('each refused move has its reason', () => {
  const ko = atEnd(gameOf('B1 C1 A2 D2 B3 C3 J9 B2 C2'))
  expect(ko.refusal(move('B2'))).toBe('ko')
  expect(ko.refusal(move('C2'))).toBe('occupied')
  expect(ko.refusal(move('A1'))).toBe('suicide')
  const passed = 'B1 C1 A2 D2 B3 C3 J9 B2 C2 pass pass'
  expect(atEnd(gameOf(passed)).refusal(move('B2'))).toBe('repeat')
  expect(atEnd(gameOf(passed, undefined, 6.5, 'Japanese')).refusal(move('B2'))).toBeUndefined()
})

test('vertices on the largest boards read back', () => {
  const size = { width: 52, height: 52 }
  expect([7, 8, 24, 25, 51].map(columnName)).toEqual(['H', 'J', 'Z', 'AA', 'BB'])
  for (let x = 0; x < 52; x++)
    expect(parseVertex(formatVertex(pointAt(x, x), size), size)).toBe(pointAt(x, x))
})

test('each ko rule allows its own repetitions', () => {
  const refusals = (rest: string, next: string) =>
    ['Chinese', 'AGA', 'Japanese'].map((rules) =>
      atEnd(game(`(;SZ[9]RU[${rules}]${rest})`)).refusal(move(next)),
    )
  // Black sends two and takes one back, so the board returns with the other side to play.
  const sent = 'AB[ba][ab]AW[bb][cb][da];B[ca];W[aa]'
  expect(refusals(sent, 'B9')).toEqual(['repeat', undefined, undefined])
  const ko = 'AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[];B[]'
  expect(refusals(ko, 'B8')).toEqual(['repeat', 'repeat', undefined])
})
