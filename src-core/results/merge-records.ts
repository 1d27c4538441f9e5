// Makes one record of two copies, so that nothing that either holds is lost. docs/files.md states
// the rules. The merged game keeps our node ids, so work that is under way in ours can go on.
import { required } from '../errors'
import type { Games } from '../formats/read-record'
import type { GameNode, GameTree, NodeId, Properties } from '../record/game-tree'
import { type SgfValue, isSameValue, readText, textValue } from '../record/values'
import { RESULT_PROPERTIES, type Versions, withResultsAt } from './merge-results'
import { pairChildren, pairGames, twinsIn } from './twins'

const TEXTS = ['C', 'GC']
const LISTS = ['LB', 'TR', 'SQ', 'CR', 'MA', 'SL', 'AR', 'LN']

type Values = Properties[string]

/** What both copies were edited from. It tells a change from what was left alone. */
export interface Ancestry {
  readonly base: Games
  /**
   * Whether what they have taken out goes from ours too. It may only look taken out, because their
   * program saved a copy that it had read before we added it.
   */
  readonly takesDeletions: boolean
}

function bothTexts(own: readonly SgfValue[], theirs: readonly SgfValue[]): Values {
  const [ours, other] = [own, theirs].map((values) => values.map(readText).join('\n')) as [
    string,
    string,
  ]
  if (ours.includes(other)) return own
  const said = new Set(other.split('\n'))
  const unsaid = ours.split('\n').filter((line) => !said.has(line) && line.trim() !== '')
  return unsaid.length === 0 || other.includes(ours)
    ? theirs
    : [textValue(`${other}\n\n${unsaid.join('\n')}`)]
}

function mergedValues(
  name: string,
  { own, twin, base }: Versions,
  takesDeletions: boolean,
): Values {
  const [ours, theirs] = [own.properties[name], twin.properties[name]]
  if (isSameValue(ours, theirs) || (base && isSameValue(theirs, base.properties[name]))) return ours
  const mayDelete = !theirs || TEXTS.includes(name) || LISTS.includes(name)
  if (base && isSameValue(ours, base.properties[name]) && (takesDeletions || !mayDelete))
    return theirs
  if (!ours || !theirs) return ours ?? theirs
  if (TEXTS.includes(name)) return bothTexts(ours, theirs)
  if (!LISTS.includes(name)) return base ? ours : theirs
  // A point holds one label.
  const placeOf = (value: SgfValue): string => (name === 'LB' ? value.slice(0, 2) : value)
  const taken = new Set(theirs.map(placeOf))
  return [...theirs, ...ours.filter((value) => !taken.has(placeOf(value)))]
}

function withPropertiesMerged(
  tree: GameTree,
  versions: Versions,
  takesDeletions: boolean,
): GameTree {
  const { own, twin } = versions
  const changes = Object.keys({ ...own.properties, ...twin.properties })
    .filter((name) => !RESULT_PROPERTIES.includes(name))
    .map((name): [string, Values] => [name, mergedValues(name, versions, takesDeletions)])
    .filter(([name, values]) => values !== own.properties[name])
  const merged =
    changes.length > 0 ? tree.withProperties(own.id, Object.fromEntries(changes)) : tree
  return withResultsAt(merged, versions)
}

function isSameBelow(
  first: GameTree,
  firstId: NodeId,
  second: GameTree,
  secondId: NodeId,
): boolean {
  const others = second.walk(secondId)
  for (const node of first.walk(firstId)) {
    const other = others.next().value as GameNode | undefined
    const names = Object.keys({ ...node.properties, ...other?.properties })
    if (node.children.length !== other?.children.length) return false
    if (!names.every((name) => isSameValue(node.properties[name], other.properties[name])))
      return false
  }
  return true
}

class GameMerge {
  private tree: GameTree

  constructor(
    private readonly ours: GameTree,
    private readonly theirs: GameTree,
    private readonly base: GameTree | undefined,
    private readonly takesDeletions: boolean,
  ) {
    this.tree = ours
  }

  merged(): GameTree {
    for (const [own, twin] of twinsIn(this.ours, this.theirs)) {
      const versions = { own, twin, base: this.base?.find(own.id) }
      this.tree = withPropertiesMerged(this.tree, versions, this.takesDeletions)
      this.mergeChildren(versions)
    }
    return this.tree
  }

  /** A variation that one side has deleted stays deleted, unless the other has added to it. */
  private mergeChildren(versions: Versions): void {
    const { ours, theirs, base } = this
    const { own, twin } = versions
    const pairs = pairChildren(ours, theirs, [own, twin])
    const idOfTwin = new Map(Array.from(pairs, ([id, { id: twinId }]) => [twinId, id]))
    const deletedByUs = this.untouchedByThem(versions)
    for (const child of twin.children) {
      if (idOfTwin.has(child) || deletedByUs.has(child)) continue
      const [tree, copy] = this.tree.withCopyOf(theirs, child, own.id)
      this.tree = tree
      idOfTwin.set(child, copy)
    }
    for (const child of this.takesDeletions ? own.children : []) {
      if (!pairs.has(child) && base?.find(child) && isSameBelow(base, child, ours, child))
        this.tree = this.tree.without(child)
    }
    if (versions.base?.children[0] === undefined || versions.base.children[0] !== own.children[0])
      return
    // We have left the order alone, so theirs stands.
    const theirOrder = twin.children.flatMap((child) => idOfTwin.get(child) ?? [])
    const order = new Set([...theirOrder, ...this.tree.node(own.id).children])
    this.tree = this.tree.withChildrenOrdered(own.id, [...order])
  }

  /** Their children that we have deleted, and that they have left as they were. */
  private untouchedByThem({ twin, base: before }: Versions): Set<NodeId> {
    const { ours, theirs, base } = this
    const deleted = before?.children.filter((child) => !ours.find(child)) ?? []
    if (!base || !before || deleted.length === 0) return new Set()
    const pairs = pairChildren(base, theirs, [before, twin])
    return new Set(
      deleted.flatMap((id) => {
        const child = pairs.get(id)
        return child && isSameBelow(base, id, theirs, child.id) ? child.id : []
      }),
    )
  }
}

/**
 * Our games, each with what their copy of it holds, and then the games that only they have. Gives
 * nothing if they have no game in common.
 */
export function mergeRecords(ours: Games, theirs: Games, ancestry?: Ancestry): Games | undefined {
  const { base, takesDeletions = false } = ancestry ?? {}
  const twins = pairGames(ours, theirs, base)
  const paired = new Set(twins)
  if (!twins.some(Boolean)) return undefined
  const [first, ...rest] = ours.map((own, index) => {
    const twin = twins[index]
    return twin ? new GameMerge(own, twin, base?.[index], takesDeletions).merged() : own
  })
  return [required(first, 'A game'), ...rest, ...theirs.filter((game) => !paired.has(game))]
}
