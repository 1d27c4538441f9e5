// Who the user plays against, and the record that a new game begins with.
import { type Color, opponent } from '../go/coordinates'
import { type Words, message } from '../messages/message'
import { inEnglish } from '../messages/translator'
import { withHeader } from '../record/edits'
import type { GameTree } from '../record/game-tree'
import type { Replay } from '../record/replay'
import { textValue } from '../record/values'
import type { EngineRoles } from './engine-roles'

export interface Opponent {
  readonly color: Color
  /** Its name in the list of engines, or null for the built-in one. */
  readonly engine: string | null
  readonly level: number
  readonly name: Words
}

export function opponentFor(user: Color, { opponent: engine, preferences }: EngineRoles): Opponent {
  const level = preferences.opponentLevel
  return { color: opponent(user), engine, level, name: engine ?? message('play.yomi', { level }) }
}

/** The side to play, except that handicap stones are meant for the user. */
export function usersSideAt({ toPlay, moveNumber, info }: Replay): Color {
  return moveNumber === 0 && info.handicap >= 2 ? 'B' : toPlay
}

export function withPlayers(
  tree: GameTree,
  { color, name }: Opponent,
  user: string,
  now: Date,
): GameTree {
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
  const header = {
    [`P${color}`]: inEnglish(name),
    [`P${opponent(color)}`]: user.trim() || inEnglish(message('play.you')),
    DT: date.map((part) => String(part).padStart(2, '0')).join('-'),
  }
  return Object.entries(header).reduce(
    (named, [property, text]) => withHeader(named, property, textValue(text)),
    tree,
  )
}
