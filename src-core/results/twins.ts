// Finds what two copies of a record have in common, by what their nodes say and not by where they stand.
import { required } from '../errors'
import type { Games } from '../formats/read-record'
import { boardSize, gameInfo } from '../record/game-info'
import { type GameNode, type GameTree, type NodeId, ROOT } from '../record/game-tree'
import { Line } from '../record/line'
import { hasSetup } from '../record/nodes'
import { Replay } from '../record/replay'
import { sizeValue } from '../record/values'
import { fingerprint } from './fingerprint'
import { PROBLEMS } from './problems'

export type Twins = readonly [own: GameNode, twin: GameNode]

const stonesSetBy = ({ properties }: GameNode): string =>
  ['AB', 'AW', 'AE'].map((name) => properties[name]?.toSorted().join() ?? '').join(';')

/** What tells a node from its siblings. */
function signatureOf(node: GameNode): string {
  const { B, W, PL, [PROBLEMS.property]: problem } = node.properties
  const step = B ? `B${B[0]}` : W ? `W${W[0]}` : `${PL?.[0]} ${problem?.[0]}`
  return hasSetup(node) ? `${step} ${stonesSetBy(node)}` : step
}

/** By the id of our child. Siblings that say the same are paired in their order. */
export function pairChildren(
  ours: GameTree,
  theirs: GameTree,
  [own, twin]: Twins,
): Map<NodeId, GameNode> {
  const waiting = new Map<string, GameNode[]>()
  for (const child of twin.children.toReversed().map((id) => theirs.node(id))) {
    const alike = waiting.get(signatureOf(child)) ?? []
    waiting.set(signatureOf(child), alike)
    alike.push(child)
  }
  const pairs = new Map<NodeId, GameNode>()
  for (const id of own.children) {
    const match = waiting.get(signatureOf(ours.node(id)))?.pop()
    if (match) pairs.set(id, match)
  }
  return pairs
}

/** A parent comes before its children. */
export function* twinsIn(ours: GameTree, theirs: GameTree): Generator<Twins> {
  const open: Twins[] = [[ours.root, theirs.root]]
  for (let twins = open.pop(); twins; twins = open.pop()) {
    yield twins
    for (const [id, twin] of pairChildren(ours, theirs, twins)) open.push([ours.node(id), twin])
  }
}

/** The node of the other copy that the same moves lead to. */
export function twinOf(ours: GameTree, theirs: GameTree, id: NodeId): GameNode | undefined {
  let twins: Twins = [ours.root, theirs.root]
  for (const own of ours.pathTo(id).slice(1)) {
    const twin = pairChildren(ours, theirs, twins).get(own.id)
    if (!twin) return undefined
    twins = [own, twin]
  }
  return twins[1]
}

const holdsMainLineOf = (tree: GameTree, other: GameTree): boolean =>
  twinOf(other, tree, Line.main(other).end) !== undefined

/** A name that one copy lacks contradicts nothing. */
function hasSameTerms(ours: GameTree, theirs: GameTree): boolean {
  const [own, other] = [gameInfo(ours), gameInfo(theirs)]
  const agree = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b
  const start = (tree: GameTree): string => fingerprint(Replay.to(tree, ROOT).position())
  const problem = (tree: GameTree): string | undefined =>
    tree.root.properties[PROBLEMS.property]?.[0]
  return (
    agree(own.black, other.black) &&
    agree(own.white, other.white) &&
    agree(problem(ours), problem(theirs)) &&
    own.ruleset.name === other.ruleset.name &&
    start(ours) === start(theirs)
  )
}

/**
 * They start alike, and one holds the other's main line. Unless both are known to come from `base`,
 * they must also agree on the players, the rules and the komi.
 */
export function isSameGame(ours: GameTree, theirs: GameTree, base?: GameTree): boolean {
  const start = (tree: GameTree): string =>
    `${sizeValue(boardSize(tree))} ${stonesSetBy(tree.root)}`
  const versions = base ? [ours, base] : [ours]
  return (
    start(ours) === start(theirs) &&
    (base !== undefined || hasSameTerms(ours, theirs)) &&
    versions.some((tree) => holdsMainLineOf(theirs, tree) || holdsMainLineOf(tree, theirs))
  )
}

/** For each of our games, the same game among theirs: in the same place, or with the same main line. */
export function pairGames(ours: Games, theirs: Games, base?: Games): (GameTree | undefined)[] {
  const free = new Set(theirs)
  const take = (index: number, twin: GameTree | undefined): GameTree | undefined => {
    const own = required(ours[index], 'The game')
    return twin && free.has(twin) && isSameGame(own, twin, base?.[index]) && free.delete(twin)
      ? twin
      : undefined
  }
  const inPlace = ours.map((_, index) => take(index, theirs[index]))
  if (free.size === 0 || !inPlace.includes(undefined)) return inPlace
  const mainLineOf = (tree: GameTree): string => Array.from(tree.lineFrom(), signatureOf).join()
  const moved = new Map([...free].map((tree) => [mainLineOf(tree), tree]))
  return ours.map((own, index) => inPlace[index] ?? take(index, moved.get(mainLineOf(own))))
}
