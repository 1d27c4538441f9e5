import fc from 'fast-check'
import type { NodeId } from '#core/record/game-tree'
import { textValue } from '#core/record/values'
import { game } from './games'

/** Bushy 5x5 games, with nodes that have no move, and siblings that have the same one. */
export const trees = fc
  .array(
    fc.tuple(fc.nat(), fc.constantFrom('B', 'W', undefined), fc.constantFrom('aa', 'ba', 'ab', '')),
    { maxLength: 40 },
  )
  .map((additions) =>
    additions.reduce((tree, [place, color, point], count) => {
      const parent = (count - (place % Math.min(count + 1, 4))) as NodeId
      return tree.withChild(parent, color ? { [color]: [textValue(point)] } : {})[0]
    }, game('(;SZ[5])')),
  )
