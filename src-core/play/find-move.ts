// The built-in engine's move at a level, for the window and for GTP.
import { analyse, situationAt } from '../analysis/analyse'
import {
  type Evaluate,
  type Instinct,
  type Search,
  type Snapshot,
  winRateFor,
} from '../engine/engine'
import { type SearchSettings, modelOf } from '../engine/settings'
import { type Move, PASS, isPoint } from '../go/coordinates'
import { seededUnit } from '../random'
import type { NodeId, TreeHolder } from '../record/game-tree'
import { Replay } from '../record/replay'
import { moveBySight } from './by-sight'
import { FOR_PLAY, type Manners, RESIGN_WIN_RATE, chooseMove } from './choose-move'
import { levelOf } from './levels'

const SYMMETRIES = 8
const PASS_IN_MIND = 0.02
const FEWEST_VISITS_TO_END = 16

export interface Player {
  readonly search: Search
  readonly evaluate: Evaluate
  readonly settings: SearchSettings
  readonly level: number
  readonly manners: Manners
  readonly visits?: number | undefined
  readonly seconds?: number | undefined
  /** If there are any, only these are searched. */
  readonly firstMoves?: readonly Move[] | undefined
}

function mayEnd({ policy, blackWinRate }: Instinct, replay: Replay, manners: Manners): boolean {
  return (
    replay.lastMove?.move === PASS ||
    (policy.at(-1) ?? 0) >= PASS_IN_MIND ||
    (manners.mayResign && winRateFor(replay.toPlay, blackWinRate) < RESIGN_WIN_RATE)
  )
}

export async function findMove(
  { search, evaluate, settings, level, manners, visits = Infinity, seconds, firstMoves }: Player,
  holder: TreeHolder,
  node: NodeId,
  signal?: AbortSignal,
  onSnapshot?: (snapshot: Snapshot) => void,
): Promise<Move | 'resign'> {
  const replay = Replay.to(holder.tree, node)
  const read = async (most: number): Promise<Move | 'resign'> => {
    const order = {
      node,
      settings,
      visits: Math.min(visits, most),
      seconds,
      firstMoves,
      ...FOR_PLAY,
    }
    return chooseMove(await analyse(search, holder, order, signal, onSnapshot), replay, manners)
  }
  const { overlooks, visits: most = Infinity } = levelOf(level)
  if (!overlooks || firstMoves?.length) return read(most)

  const symmetry = Math.floor(SYMMETRIES * seededUnit(settings.seed, replay.moveNumber))
  const instinct = await evaluate(situationAt(replay), modelOf(settings), symmetry)
  const seen = moveBySight(instinct, replay, overlooks, settings.seed)
  if (seen !== undefined && !mayEnd(instinct, replay, manners)) return seen
  // Every level knows when the game is over, or it would play on in its own territory.
  const { resigning } = search.describe(settings).budgets
  const choice = await read(Math.max(resigning, FEWEST_VISITS_TO_END))
  return choice !== 'resign' && isPoint(choice) ? (seen ?? choice) : choice
}
