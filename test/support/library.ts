// Games with planted mistakes, and a library of them that never touches the disk.
import { enter } from '#core/compare/entrants'
import { EMBEDDED_ENGINE } from '#core/engine/descriptor'
import { leadFor } from '#core/engine/engine'
import { type LibraryFile, entriesOf } from '#core/library/entries'
import { cardOf } from '#core/library/game-card'
import { withHeader } from '#core/record/edits'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { textValue } from '#core/record/values'
import { NETWORK_ROLLOUTS } from '#core/results/network-rollouts'
import { gameOf, move } from './games'
import { type Planted, withReview } from './reviews'

export const MOVES = 'E5 C3 G3 C7 G7 E3 F2 E7 F8 D5 H5 B5 J1 A9'

export function named(header: Record<string, string>, moves = MOVES) {
  return Object.entries(header).reduce(
    (tree, [name, text]) => withHeader(tree, name, textValue(text)),
    gameOf(moves),
  )
}

/** Has the record hold a comparison in which move `number` loses `points` against `best`. */
export function withComparison(start: GameTree, number: number, best: string, points: number) {
  const line = Line.main(start)
  const node = line.nodeAfter(start, number - 1)
  const moves = [move(best), line.moveAfter(start, node)!]
  const { tree, position, rollouts } = enter(start, {
    node,
    moves,
    network: EMBEDDED_ENGINE,
    seed: 1,
  })
  const read = rollouts.map((rollout, place) => {
    const lead = leadFor(position.toPlay, -100 * points * place)
    return { ...rollout, readings: Array(8).fill({ winRate: 5000, lead, swing: 50 }) }
  })
  return NETWORK_ROLLOUTS.withResults(tree, node, read)
}

/** Reviewed by the embedded network, with a comparison that bears out each planted loss. */
export function confirmed(tree: GameTree, planted: Planted) {
  return Object.entries(planted).reduce(
    (compared, [number, [line, points]]) =>
      withComparison(compared, Number(number), line.split(' ')[0], points),
    withReview(tree, planted, EMBEDDED_ENGINE, 150),
  )
}

export function libraryOf(games: Record<string, GameTree | GameTree[]>) {
  const files = Object.entries(games).map(([name, trees], id): [string, LibraryFile] => [
    name,
    { id, path: name, name, games: [trees].flat().map(cardOf), isClean: name.endsWith('.sgf') },
  ])
  return entriesOf(new Map(files))
}
