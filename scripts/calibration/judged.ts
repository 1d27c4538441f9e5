// A position whose moves a stronger network has valued. A file holds one to a line, as JSON.
import { readFileSync } from 'node:fs'
import { leadFor } from '#core/engine/engine'
import { moverAt, sideToPlay } from '#core/external/query'
import { Board } from '#core/go/board'
import { type Move, isPoint } from '#core/go/coordinates'
import type { Situation } from '#core/record/replay'
import type { Reading, ReadingRequest } from '#core/trial/reading'

export interface JudgedPosition {
  readonly record: string
  readonly moveNumber: number
  readonly situation: Situation
  /** The first is the best by a short search, as in a review. Leads are the mover's. */
  readonly moves: readonly { readonly move: Move; readonly lead: number }[]
}

/** The same moves, with another network's trials beside the judge's leads. */
export interface ReadPosition {
  readonly network: string
  readonly position: ReadingRequest['position']
  readonly moves: readonly { readonly lead: number; readonly readings: readonly Reading[] }[]
}

/** The board at the end of the history, with the prisoners on the way in its komi. */
export function positionOf({ history, rules, komi }: Situation): ReadingRequest['position'] {
  const board = Board.withStones(history.start)
  let blacksPrisoners = 0
  for (const [turn, move] of history.moves.entries()) {
    const mover = moverAt(history, turn)
    if (isPoint(move)) blacksPrisoners += leadFor(mover, board.play(mover, move).captured.length)
    else board.pass()
  }
  const toPlay = sideToPlay(history)
  return {
    ...board.size,
    black: board.stones('B'),
    white: board.stones('W'),
    toPlay,
    ko: board.koPointFor(toPlay),
    rules,
    komi: rules.scoring === 'territory' ? komi - blacksPrisoners : komi,
  }
}

export function readLines<Row>(path: string): Row[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n')
  return lines.map((line) => JSON.parse(line) as Row)
}
