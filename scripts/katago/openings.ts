// Varied, even openings, so that two engines that never play at random still play many games.
import { type Move, allPoints } from '#core/go/coordinates'
import { seededUnit } from '#core/random'
import type { Layout } from '#core/record/replay'
import type { NativeEngine } from '../../src-main/engine/addon'

/** Above 1, so that more than the few favourites are played. */
const TEMPERATURE = 1.5
const EVEN = { least: 0.3, most: 0.7 }

export interface Terms {
  readonly side: number
  readonly komi: number
  readonly model: number
}

/** Draws `length` moves from the network's policy, again and again until it finds the game even. */
export async function* evenOpenings(
  engine: NativeEngine,
  { side, komi, model }: Terms,
  length: number,
): AsyncGenerator<Move[], never> {
  const start: Layout = {
    width: side,
    height: side,
    black: [],
    white: [],
    toPlay: 'B',
    ko: undefined,
  }
  const seen = new Set<string>()
  for (let attempt = 0; ; attempt++) {
    const moves: Move[] = []
    let opinion = await engine.evaluate({ start, moves, komi, model }, 0)
    while (moves.length < length) {
      const { policy } = opinion
      const draws = allPoints(start).map((point, place) => {
        const wait = -Math.log(1 - seededUnit(attempt, moves.length, place))
        return { point, time: wait / (policy[place] ?? 0) ** (1 / TEMPERATURE) }
      })
      moves.push(draws.reduce((first, next) => (next.time < first.time ? next : first)).point)
      opinion = await engine.evaluate({ start, moves, komi, model }, 0)
    }
    const { blackWinRate } = opinion
    if (blackWinRate < EVEN.least || blackWinRate > EVEN.most || seen.has(moves.join())) continue
    seen.add(moves.join())
    yield moves
  }
}
