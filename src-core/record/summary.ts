import { gameInfo } from './game-info'
import type { GameTree } from './game-tree'
import { Line } from './line'
import { Replay } from './replay'

export interface GameSummary {
  readonly width: number
  readonly height: number
  readonly komi: number | null
  readonly handicap: number
  readonly rules: string
  readonly black: string
  readonly white: string
  readonly date: string
  readonly result: string
  readonly mainLineMoves: number
  readonly nodes: number
  readonly finalBlackStones: number
  readonly finalWhiteStones: number
}

export function summarise(tree: GameTree): GameSummary {
  const { size, komi, handicap, ruleset, black, white, date, result } = gameInfo(tree)
  const { moveNumber, board } = Replay.to(tree, Line.main(tree).end)
  let nodes = 0
  for (const walk = tree.walk(); !walk.next().done;) nodes++
  return {
    ...size,
    komi,
    handicap,
    rules: ruleset.name,
    black,
    white,
    date,
    result,
    mainLineMoves: moveNumber,
    nodes,
    finalBlackStones: board.stones('B').length,
    finalWhiteStones: board.stones('W').length,
  }
}
