// Gives the moves of a comparison their places in the record.
import { checkEngineCanPlay } from '../engine/engine'
import { required } from '../errors'
import type { Move } from '../go/coordinates'
import { randomSeed } from '../random'
import type { GameTree, NodeId } from '../record/game-tree'
import { type Position, Replay } from '../record/replay'
import { fingerprint } from '../results/fingerprint'
import {
  NETWORK_ROLLOUTS,
  type NetworkRollout,
  usableNetworkRollouts,
} from '../results/network-rollouts'
import { twinOf } from '../results/twins'
import { checkMove } from '../rollout/targets'
import { MOST_READINGS, NETWORK_POLICY } from '../trial/reading'

export interface Entry {
  readonly node: NodeId
  readonly moves: readonly Move[]
  readonly network: string
  /** For the moves that are new. By default that of the position's others. */
  readonly seed: number | undefined
  /** Discards what the moves hold. */
  readonly restarts?: boolean | undefined
  /** Another copy of the game, whose trials are gone on from where they begin what is asked. */
  readonly earlier?: GameTree | undefined
  /** The total that is asked for, if one is. */
  readonly trials?: number | undefined
}

export interface Entered {
  readonly tree: GameTree
  readonly position: Position
  /** In the order of the moves. */
  readonly rollouts: readonly NetworkRollout[]
}

/** Throws a UserError if a move can't be played. */
export function enter(tree: GameTree, entry: Entry): Entered {
  const { node, network, restarts, earlier, trials = MOST_READINGS } = entry
  const moves = [...new Set(entry.moves)]
  const replay = Replay.to(tree, node)
  const position = replay.position()
  checkEngineCanPlay(position)
  // A trial knows no earlier boards, so only a simple ko bars its first move.
  for (const move of moves) checkMove(replay, move, { ...position.rules, ko: 'simple' })

  const saved = usableNetworkRollouts(tree.node(node), position, network).filter(
    ({ move }) => !restarts || !moves.includes(move),
  )
  const twin = earlier && !restarts ? twinOf(tree, earlier, node) : undefined
  const beginnings = (twin ? usableNetworkRollouts(twin, position, network) : []).filter(
    ({ readings }) => readings.length <= trials,
  )
  const newSeed = entry.seed ?? saved[0]?.seed ?? beginnings[0]?.seed ?? randomSeed()
  const rollouts = moves.map((move): NetworkRollout => {
    const seed = saved.find((each) => each.move === move)?.seed ?? newSeed
    const { version } = NETWORK_POLICY
    const fresh = { fingerprint: fingerprint(position), move, network, version, seed, readings: [] }
    const [longest] = [...saved, ...beginnings, fresh]
      .filter((each) => each.move === move && each.seed === seed)
      .sort((a, b) => b.readings.length - a.readings.length)
    return required(longest, 'A rollout')
  })
  return { tree: NETWORK_ROLLOUTS.withResults(tree, node, rollouts), position, rollouts }
}
