// The arguments of lz-analyze and its kin: "[colour] [interval] KEY VALUE ...".
import {
  type BoardSize,
  type Color,
  type Move,
  PASS,
  allPoints,
  parseVertex,
} from '../go/coordinates'
import type { Replay } from '../record/replay'
import { type Args, GtpFailure, parseColor, parseCount, syntaxError } from './protocol'

const DEFAULT_CENTISECONDS = 100

export interface AnalysisRequest {
  readonly color: Color
  readonly milliseconds: number
  readonly restrictions: readonly Restriction[]
  /** Moves that the search hasn't tried fill the list up to this length. */
  readonly leastMoves: number
  readonly mostMoves: number
  /** The keys that were given as "true", such as "ownership". */
  readonly extras: ReadonlySet<string>
}

interface Restriction {
  readonly kind: 'allow' | 'avoid'
  readonly moves: readonly Move[]
}

function parseMoves(list: string | undefined, size: BoardSize): Move[] {
  return (list ?? '')
    .split(',')
    .filter(Boolean)
    .map((vertex) => {
      const move = parseVertex(vertex, size)
      if (move === undefined) throw syntaxError()
      return move
    })
}

/** A key that Yomi doesn't know is passed over, with its value. */
export function parseAnalysisRequest(args: Args, toPlay: Color, size: BoardSize): AnalysisRequest {
  const words = [...args]
  const color = /^[bw]/i.test(words[0] ?? '') ? parseColor(words.shift()) : toPlay
  const values = new Map<string, string | undefined>()
  const restrictions: Restriction[] = []
  for (let key = words.shift(); key !== undefined; key = words.shift()) {
    if (key === 'allow' || key === 'avoid') {
      const [side, list, depth] = words.splice(0, 3)
      const moves = parseMoves(list, size)
      if (parseColor(side) === color && depth !== '0') restrictions.push({ kind: key, moves })
    } else if (/^\d+$/.test(key)) values.set('interval', key)
    else values.set(key, words.shift())
  }
  const count = (key: string, otherwise: number): number =>
    values.has(key) ? parseCount(values.get(key)) : otherwise
  return {
    color,
    milliseconds: 10 * count('interval', DEFAULT_CENTISECONDS),
    restrictions,
    leastMoves: count('minmoves', 0),
    mostMoves: count('maxmoves', Infinity),
    extras: new Set([...values.keys()].filter((key) => values.get(key) === 'true')),
  }
}

/** The legal moves that every "avoid" and any "allow" leave. None, if nothing is restricted. */
export function firstMovesOf({ restrictions }: AnalysisRequest, replay: Replay): Move[] {
  if (restrictions.length === 0) return []
  const named = (kind: Restriction['kind']): Set<Move> =>
    new Set(restrictions.flatMap((each) => (each.kind === kind ? each.moves : [])))
  const [allowed, avoided] = [named('allow'), named('avoid')]
  const everyMove: Move[] = [...allPoints(replay.info.size), PASS]
  const moves = everyMove.filter(
    (move) =>
      (allowed.size === 0 || allowed.has(move)) && !avoided.has(move) && !replay.refusal(move),
  )
  if (moves.length === 0) throw new GtpFailure('no legal move is allowed')
  return moves
}
