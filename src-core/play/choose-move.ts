// Turns a finished search into a move, with the manners to end a game.
import { deadStones, ownerOf, ownershipByPoint } from '../analysis/ownership'
import { countGame } from '../count/count'
import { FinishedBoard } from '../count/groups'
import { describeEngine, isModel } from '../engine/descriptor'
import { type Candidate, type Snapshot, leadFor, winRateFor } from '../engine/engine'
import { type Move, PASS, type Point, isPoint } from '../go/coordinates'
import type { Position, Replay } from '../record/replay'

export const RESIGN_WIN_RATE = 0.03
/** No group is in doubt once every stone's fate is this certain. */
const SETTLED = 0.75
/** With fewer, the pass may come first by the one visit that it is always given. */
const TRUSTED_VISITS = 8

/** What a search for a move to play must add to its job: ownership, and a figure for passing. */
export const FOR_PLAY = { needsOwnership: true, played: { move: PASS, share: 0.03 } } as const

export interface Manners {
  readonly mayResign: boolean
  /** For referees who count every stone on the board as alive. */
  readonly captureAllDead: boolean
}

/** Whether counting now would give every point to the side that playing on would. */
function isSettled(
  position: Position,
  ownership: readonly number[],
  dead: readonly Point[],
): boolean {
  const shares = ownershipByPoint(position, ownership)
  const finished = new FinishedBoard(position, dead)
  return [...shares].every(([point, share]) => {
    const owner = finished.ownerOf(point)
    return owner === ownerOf(share) && (owner === undefined || Math.abs(share) >= SETTLED)
  })
}

/** A model knows the rules, and so when a game is over, better than a count does. */
function modelPasses({ engine, visits, candidates: [best] }: Snapshot): boolean {
  return isModel(engine) && best?.move === PASS && visits >= TRUSTED_VISITS
}

/** Whether both the count on the board and the search agree that there is nothing left to gain. */
function mayPass(
  snapshot: Snapshot,
  replay: Replay,
  stone: Candidate,
  pass: Candidate,
  manners: Manners,
): boolean {
  const position = replay.position()
  const lead = (blackLead: number): number => leadFor(position.toPlay, blackLead)
  const dead = deadStones(position, snapshot.ownership)
  const enemies = position.toPlay === 'B' ? position.white : position.black
  const mustCapture = manners.captureAllDead || !position.rules.isFriendly
  if (mustCapture && dead.some((point) => enemies.includes(point))) return false
  if (modelPasses(snapshot)) return true
  // An invasion looks dead for as long as it is answered, so it must be.
  if (dead.some((point) => point === replay.lastMove?.move)) return false
  return (
    lead(countGame(position, replay.account(), { dead }).blackLead) >=
      lead(stone.blackLead) - 0.5 &&
    lead(pass.blackLead) >= lead(stone.blackLead) - 1 &&
    (pass.visits > stone.visits || isSettled(position, snapshot.ownership, dead))
  )
}

/** The search must have been made with `FOR_PLAY`. */
export function chooseMove(snapshot: Snapshot, replay: Replay, manners: Manners): Move | 'resign' {
  const { candidates, visits, engine } = snapshot
  const { toPlay } = replay
  const stone = candidates.find(({ move }) => isPoint(move))
  const pass = candidates.find(({ move }) => move === PASS)
  if (!stone) return PASS
  const best = pass && pass.visits > stone.visits ? pass : stone
  const isHopeless =
    winRateFor(toPlay, best.blackWinRate) < RESIGN_WIN_RATE && leadFor(toPlay, best.blackLead) < 0
  if (manners.mayResign && isHopeless && visits >= describeEngine(engine).budgets.resigning)
    return 'resign'
  // As in a seki, where every stone does harm.
  if (leadFor(toPlay, best.blackLead - stone.blackLead) > 2) return PASS
  return pass && mayPass(snapshot, replay, stone, pass, manners) ? PASS : stone.move
}
