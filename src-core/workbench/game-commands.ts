import { isMistake } from '../compare/grades'
import { UserError } from '../errors'
import { type Point, isOnBoard } from '../go/coordinates'
import type { GameCommand } from '../ipc/commands'
import { message } from '../messages/message'
import { playMoves, setGameInfo, switchTurn, toggleMark, toggleSetupStone } from '../record/edits'
import { boardSize } from '../record/game-info'
import { hasRollouts } from '../results/merge-results'
import { assessLine, leadingFamily } from '../review/assessment'
import type { OpenGame } from './open-game'

/** Stops just before the mistake, where the board shows it beside the better moves. */
function goToMistake(game: OpenGame, direction: 1 | -1, preferred: string | undefined): void {
  const line = game.line()
  const moments = assessLine(game.tree, line, leadingFamily(game.tree, line, preferred))
  const here = moments.findIndex(({ node }) => node === game.cursor)
  const stops = moments.filter(
    (_, i) => (i - here) * direction > 0 && isMistake(moments[i + 1]?.judgement?.grade),
  )
  const stop = direction > 0 ? stops[0] : stops.at(-1)
  if (!stop)
    throw new UserError(
      direction > 0
        ? message('workbench.no-later-mistake')
        : message('workbench.no-earlier-mistake'),
    )
  game.goTo(stop.node)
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
