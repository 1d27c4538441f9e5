// Turns a finished search into a move, with the manners to end a game.
import { deadStones, ownerOf, ownershipByPoint } from '../analysis/ownership'
import { type Snapshot, leadFor, winRateFor } from '../engine/engine'
import { Board } from '../go/board'
import {
  type Color,
  type Move,
  PASS,
  type Point,
  allPoints,
  isPoint,
  neighbours,
} from '../go/coordinates'
import type { Position, Replay } from '../record/replay'

const RESIGN_WIN_RATE = 0.03
const RESIGN_PLAYOUTS = 1000
/** No group is in doubt once every stone's fate is this certain. */
const SETTLED = 0.75

export interface Manners {
  readonly mayResign: boolean
  /** For referees who count every stone on the board as alive. */
  readonly captureAllDead: boolean
}

/** Each point's owner as the board stands, once the dead stones are lifted. */
export function territoryOwners(
  position: Position,
  dead: readonly Point[],
): Map<Point, Color | undefined> {
  const board = Board.withStones(position)
  for (const stone of dead) board.set(stone, undefined)
  const owners = new Map<Point, Color | undefined>()
  for (const start of allPoints(position)) {
    if (board.at(start)) owners.set(start, board.at(start))
    if (owners.has(start)) continue
    const region = new Set([start])
    const borders = new Set<Color>()
    for (const point of region) {
      for (const next of neighbours(point, position)) {
        const stone = board.at(next)
        if (stone) borders.add(stone)
        else region.add(next)
      }
    }
    for (const point of region) owners.set(point, borders.size === 1 ? [...borders][0] : undefined)
  }
  return owners
}

/** Black's lead if the game ended here. */
export function finalLead(position: Position, dead: readonly Point[]): number {
  const owners = [...territoryOwners(position, dead).values()]
  const count = (color: Color): number => owners.filter((owner) => owner === color).length
  return count('B') - count('W') - position.komi
}

/** Whether counting now would give every point to the side that playing on would. */
function isSettled(
  position: Position,
  ownership: readonly number[],
  dead: readonly Point[],
): boolean {
  const shares = ownershipByPoint(position, ownership)
  const owners = territoryOwners(position, dead)
  return [...shares].every(([point, share]) => {
    const owner = owners.get(point)
    return owner === ownerOf(share) && (owner === undefined || Math.abs(share) >= SETTLED)
  })
}

export function chooseMove(snapshot: Snapshot, replay: Replay, manners: Manners): Move | 'resign' {
  const { candidates, ownership, playouts } = snapshot
  const [best] = candidates
  if (!best) return PASS
  const position = replay.position()
  const { toPlay } = position
  const lead = leadFor(toPlay, best.blackLead)
  const isHopeless = winRateFor(toPlay, best.blackWinRate) < RESIGN_WIN_RATE && lead < 0
  if (manners.mayResign && isHopeless && playouts >= RESIGN_PLAYOUTS) return 'resign'

  const dead = deadStones(position, ownership)
  const enemies = toPlay === 'B' ? position.white : position.black
  const mustCapture = manners.captureAllDead && dead.some((stone) => enemies.includes(stone))
  // Playouts finish the borders after a pass. A real one must stand as the board is counted.
  const mayPass = !mustCapture && leadFor(toPlay, finalLead(position, dead)) >= lead - 0.5
  // An invasion looks dead for as long as it is answered, so it must be.
  const isInvaded = dead.some((stone) => stone === replay.lastMove?.move)
  if (mayPass && !isInvaded && isSettled(position, ownership, dead)) return PASS
  if (isPoint(best.move) || (mayPass && !isInvaded)) return best.move
  const stone = candidates.find(({ move }) => isPoint(move))
  return stone && leadFor(toPlay, stone.blackLead) >= lead - 2 ? stone.move : PASS
}
