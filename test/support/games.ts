import { searchSettings } from '#core/engine/settings'
import { readRecord } from '#core/formats/read-record'
import { type BoardSize, type Move, PASS, allPoints, parseVertex } from '#core/go/coordinates'
import { newGame, playMoves } from '#core/record/edits'
import { type GameTree, ROOT } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { Replay } from '#core/record/replay'

export const NINE = { width: 9, height: 9 }
export const SETTINGS = searchSettings({ network: false, threads: 2, memoryMegabytes: 64 })

export const game = (sgf: string) => readRecord(sgf).games[0]
export const move = (vertex: string, size: BoardSize = NINE) => parseVertex(vertex, size) as Move
export const atEnd = (tree: GameTree) => Replay.to(tree, Line.main(tree).end)

export function gameOf(vertices: string, size: BoardSize = NINE, komi = 7.5, rules = 'Chinese') {
  const moves = vertices
    .split(' ')
    .filter(Boolean)
    .map((vertex) => move(vertex, size))
  return playMoves(newGame({ size, komi, rules, handicap: 0 }), ROOT, moves)[0]
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number) {
  let state = seed
  return () => {
    state = (state + 0x9e3779b9) | 0
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
  }
}

export function legalPoints(replay: Replay) {
  return allPoints(replay.info.size).filter((point) => !replay.refusal(point))
}

/** Yields the position after each move of a random legal game, with a few passes in it. */
export function* randomGame(size: BoardSize, moves: number, seed: number) {
  const random = seededRandom(seed)
  let [tree, node] = [gameOf('', size), ROOT]
  for (let i = 0; i < moves; i++) {
    const points = random() < 0.05 ? [] : legalPoints(Replay.to(tree, node))
    ;[tree, node] = playMoves(tree, node, [points[Math.floor(random() * points.length)] ?? PASS])
    yield Replay.to(tree, node)
  }
}

/** Black has walled off the left and White the right, but Black's corner needs a move at B1 to live. */
export const CORNER_AT_STAKE =
  '(;SZ[7]KM[0.5]RU[Chinese]AB[af][bf][cf][df][dg][aa][ba][ca][da][ea][fa][ga][ac][bc][cc][dc][ec][fc][gc][bb][db][fb]' +
  'AW[ae][be][ce][de][ee][ef][eg][ad][bd][cd][dd][ed][fd][gd][fe][ff][fg][gf]PL[B])'

/** Walls down the C and D lines of a 7x7 board, and a dead white stone at A4. Its node is left open. */
export const FINISHED =
  '(;SZ[7]KM[0.5]AB[ca:cg][ba][bc][be][bg][ab]AW[da:dg][ea:eg][fb][gb][fd][gd][ff][gf][ad]'
