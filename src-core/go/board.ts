import { scramble } from '../random'
import {
  type BoardSize,
  type Color,
  NEIGHBOUR_STEPS,
  type Point,
  ROW_STRIDE,
  allPoints,
  isOnBoard,
  opponent,
} from './coordinates'

/** How a move breaks the rules. Records contain all of these, and they are played as written. */
export type Fault = 'occupied' | 'ko' | 'suicide'

export interface Stones extends BoardSize {
  readonly black: readonly Point[]
  readonly white: readonly Point[]
}

export interface Placement {
  readonly captured: readonly Point[]
  /** The mover's own stones, taken off by a suicide. */
  readonly lost: readonly Point[]
  readonly fault: Fault | undefined
}

/** A state of a board that `Board.rewind` can return to. */
export interface Bookmark {
  readonly changes: number
  readonly ko: Ko | undefined
}

interface Ko {
  readonly point: Point
  readonly forbiddenTo: Color
}

const NO_STONES: readonly Point[] = []
const CONTENTS = [undefined, 'B', 'W'] as const

const codeOf = (stone: Color | undefined): number => CONTENTS.indexOf(stone)

/** Stones, captures and simple ko, on boards of any size. Every change can be taken back. */
export class Board {
  private readonly cells: Uint8Array
  /** Each change as point * 4 + the cell's former code. */
  private readonly journal: number[] = []
  private readonly lastWalkThrough: Uint32Array
  private walks = 0
  private ko: Ko | undefined
  private hashLow = 0
  private hashHigh = 0

  constructor(readonly size: BoardSize) {
    this.cells = new Uint8Array(size.height * ROW_STRIDE)
    this.lastWalkThrough = new Uint32Array(this.cells.length)
  }

  static withStones({ width, height, black, white }: Stones): Board {
    const board = new Board({ width, height })
    for (const point of black) board.set(point, 'B')
    for (const point of white) board.set(point, 'W')
    return board
  }

  /** 53 bits that stand for the arrangement of the stones. */
  get hash(): number {
    return (this.hashHigh >>> 11) * 2 ** 32 + (this.hashLow >>> 0)
  }

  at(point: Point): Color | undefined {
    return CONTENTS[this.cells[point] ?? 0]
  }

  stones(color: Color): Point[] {
    return allPoints(this.size).filter((point) => this.at(point) === color)
  }

  koPointFor(color: Color): Point | undefined {
    return this.ko?.forbiddenTo === color ? this.ko.point : undefined
  }

  /** Sets a point without capturing, as a record's setup does. */
  set(point: Point, stone: Color | undefined): void {
    this.ko = undefined
    if (this.at(point) === stone) return
    this.journal.push(point * 4 + codeOf(this.at(point)))
    this.write(point, codeOf(stone))
  }

  pass(): void {
    this.ko = undefined
  }

  /** A move on a stone replaces it, and a suicide removes its own chain. */
  play(color: Color, point: Point): Placement {
    let fault: Fault | undefined = this.koPointFor(color) === point ? 'ko' : undefined
    if (this.at(point)) fault = 'occupied'
    this.set(point, color)

    const enemy = opponent(color)
    let captured = NO_STONES
    let isEnclosed = true
    for (const step of NEIGHBOUR_STEPS) {
      const next = (point + step) as Point
      if (!isOnBoard(next, this.size) || captured.includes(next)) continue
      if (this.at(next) === enemy) captured = captured.concat(this.removeIfDead(next))
      else isEnclosed = false
    }
    const lost = this.removeIfDead(point)
    const [taken] = captured
    if (isEnclosed && taken !== undefined && captured.length === 1) {
      this.ko = { point: taken, forbiddenTo: enemy }
    }
    return { captured, lost, fault: fault ?? (lost.length > 0 ? 'suicide' : undefined) }
  }

  /** The chain at `stone` if it has no liberty, and otherwise nothing. */
  smotheredChain(stone: Point): readonly Point[] {
    const color = this.at(stone)
    const chain = [stone]
    this.lastWalkThrough[stone] = ++this.walks
    for (const point of chain) {
      for (const step of NEIGHBOUR_STEPS) {
        const next = (point + step) as Point
        if (!isOnBoard(next, this.size) || this.lastWalkThrough[next] === this.walks) continue
        if (this.at(next) === undefined) return NO_STONES
        this.lastWalkThrough[next] = this.walks
        if (this.at(next) === color) chain.push(next)
      }
    }
    return chain
  }

  bookmark(): Bookmark {
    return { changes: this.journal.length, ko: this.ko }
  }

  rewind({ changes, ko }: Bookmark): void {
    for (const change of this.journal.splice(changes).reverse()) {
      this.write((change >> 2) as Point, change & 3)
    }
    this.ko = ko
  }

  private removeIfDead(stone: Point): readonly Point[] {
    const chain = this.smotheredChain(stone)
    for (const point of chain) this.set(point, undefined)
    return chain
  }

  private write(point: Point, code: number): void {
    this.toggleHash(point, this.cells[point] ?? 0)
    this.toggleHash(point, code)
    this.cells[point] = code
  }

  private toggleHash(point: Point, code: number): void {
    if (code === 0) return
    this.hashLow ^= scramble(point * 4 + code)
    this.hashHigh ^= scramble(~(point * 4 + code))
  }
}
