import { isMistake } from '../compare/grades'
import { UserError } from '../errors'
import { type Point, isOnBoard } from '../go/coordinates'
import type { GameCommand } from '../ipc/commands'
import { message } from '../messages/message'
import { playMoves, setGameInfo, switchTurn, toggleSetupStone } from '../record/edits'
import { boardSize } from '../record/game-info'
import type { NodeId } from '../record/game-tree'
import { Line } from '../record/line'
import { setLabel, toggleLine, toggleMark } from '../record/mark-edits'
import { hasRollouts } from '../results/merge-results'
import { assessLine } from '../review/assessment'
import type { OpenGame } from './open-game'
import { analystsIn } from './review-view'

/**
 * Stops just before the mistake, where the board shows it beside the better moves. Within a variation
 * its own come first, and then the game's from where that was left.
 */
function goToMistake(game: OpenGame, direction: 1 | -1, preferred: string | undefined): void {
  const { tree, cursor } = game
  const { analyst } = analystsIn(game, preferred)
  const nextOn = (line: Line, from: NodeId, reach: number): NodeId | undefined => {
    const moments = assessLine(tree, line, analyst)
    const here = line.ids.indexOf(from)
    const stops = moments.filter(
      (_, i) => (i - here) * direction >= reach && isMistake(moments[i + 1]?.judgement?.grade),
    )
    return stops.at(direction > 0 ? 0 : -1)?.node
  }
  const fork = Line.forkOf(tree, cursor)
  const own = game.isInVariation ? nextOn(game.line(), cursor, 1) : undefined
  if (own !== undefined && Line.forkOf(tree, own) !== own) return game.goTo(own)
  const stop = nextOn(Line.main(tree), fork, game.isInVariation && direction < 0 ? 0 : 1)
  if (stop === undefined)
    throw new UserError(
      message(direction > 0 ? 'workbench.no-later-mistake' : 'workbench.no-earlier-mistake'),
    )
  game.backToGame(stop)
}

/** Goes round the whole record, variations included. */
function goToRollout(game: OpenGame): void {
  const nodes = [...game.tree.walk()]
  const here = nodes.findIndex(({ id }) => id === game.cursor)
  const next = [...nodes.slice(here + 1), ...nodes.slice(0, here)].find(hasRollouts)
  if (!next) throw new UserError(message('workbench.no-other-rollouts'))
  game.goTo(next.id)
}

function deleteNode(game: OpenGame): void {
  const { parent } = game.tree.node(game.cursor)
  if (parent === undefined) throw new UserError(message('workbench.cannot-delete-start'))
  game.edit([game.tree.without(game.cursor), parent])
}

/** `family` is whose analysis the user prefers. */
export function runGameCommand(game: OpenGame, command: GameCommand, family?: string): void {
  const { tree, cursor } = game
  const onBoard = (point: Point): Point => {
    if (!isOnBoard(point, boardSize(tree))) throw new UserError(message('workbench.off-board'))
    return point
  }
  switch (command.type) {
    case 'go-to':
      return game.goTo(command.node)
    case 'go-to-move':
      return game.backToGame(Line.main(tree).nodeAfter(tree, command.moveNumber))
    case 'back-to-game':
      return game.backToGame(command.node)
    case 'step':
      return game.step(command.count)
    case 'switch-variation':
      return game.switchVariation(command.direction)
    case 'go-to-mistake':
      return goToMistake(game, command.direction, family)
    case 'go-to-rollout':
      return goToRollout(game)
    case 'play':
      game.edit(playMoves(tree, cursor, command.moves))
      game.hasJustPlayed ||= command.moves.length > 0
      return
    case 'add-variation':
      return game.edit([playMoves(tree, cursor, command.moves)[0], cursor])
    case 'set-stone':
      return game.edit(toggleSetupStone(tree, cursor, command.color, onBoard(command.point)))
    case 'mark':
      return game.edit(toggleMark(tree, cursor, command.tool, onBoard(command.point)))
    case 'label':
      return game.edit(setLabel(tree, cursor, onBoard(command.point), command.text))
    case 'draw-line': {
      const { from, to, arrow } = command
      return game.edit(toggleLine(tree, cursor, { from: onBoard(from), to: onBoard(to), arrow }))
    }
    case 'switch-turn':
      return game.edit(switchTurn(tree, cursor))
    case 'set-info':
      return game.edit([setGameInfo(tree, command.info), cursor])
    case 'promote':
      return game.edit([tree.promoting(cursor), cursor])
    case 'delete-node':
      return deleteNode(game)
    case 'undo':
      return game.undo()
    case 'redo':
      return game.redo()
  }
}
