// Checks and mends what a record says about the whole game. A repair is written into the record,
// so the saved file is right for other programs too.
import { UserError } from '../errors'
import { MAX_SIDE } from '../go/coordinates'
import { handicapPoints } from '../go/handicap'
import { DEFAULT_RULESET } from '../go/rules'
import { type Message, message } from '../messages/message'
import { withHeader } from '../record/edits'
import { boardSize, gameInfo, headerNode, headerValue } from '../record/game-info'
import { type GameTree, ROOT } from '../record/game-tree'
import { moverOf } from '../record/nodes'
import {
  type SgfValue,
  moveValue,
  readNumber,
  readSize,
  sizeValue,
  textValue,
} from '../record/values'
import type { ParsedGame } from './sgf-parser'
import { type Warnings, quoted } from './warnings'

/** Fox writes komi in hundredths, of points or (under Chinese counting) of stones. */
function foxKomi(written: number): number {
  const hundredths = Math.abs(written) >= 25 && written % 25 === 0 ? written / 100 : written
  const isInStones = Math.abs(hundredths % 0.5) === 0.25 || written === 350
  return isInStones ? hundredths * 2 : hundredths
}

/** The number in a spelling such as "6.5 points", "6目半" or "３子". */
function looseNumber(value: SgfValue): number | undefined {
  const text = value.slice(0, 40).normalize('NFKC').replace('−', '-').replace(',', '.')
  const [, whole, rest = ''] =
    /^[^\d.-]*(-?\d{1,9}(?:\.\d+)?)(\D*)$/.exec(text.replace(/ ?1⁄2/, '.5')) ?? []
  return whole === undefined ? undefined : Number(whole) + (/半|반/.test(rest) ? 0.5 : 0)
}

export class HeaderRepairs {
  private readonly isFromFox: boolean

  constructor(
    private tree: GameTree,
    private readonly lineOf: ParsedGame['lineOf'],
    private readonly warnings: Warnings,
  ) {
    this.isFromFox = tree.root.properties.AP?.some((value) => /foxwq/i.test(value)) ?? false
  }

  /** Throws if the game is not Go, or its board can't be. */
  apply(): GameTree {
    this.checkGame()
    this.mendSize()
    this.mendNumber('HA', (stones) => Number.isInteger(stones) && stones >= 0 && stones < 1000)
    this.mendNumber('KM', (komi) => Math.abs(komi) < 10_000)
    this.takeOroKomi()
    if (this.isFromFox) this.mendFoxKomi()
    this.placeHandicap()
    const { rules, ruleset, komi, written } = gameInfo(this.tree)
    if (komi !== null && komi !== written.komi)
      this.warn('KM', message('rules.komi-in-stones', { stones: written.komi, komi }))
    if (rules !== '' && ruleset === DEFAULT_RULESET) {
      this.warn('RU', message('header.unknown-rules', { rules: quoted(rules) }))
    }
    return this.tree
  }

  private checkGame(): void {
    const game = headerValue(this.tree, 'GM').trim()
    if (!/^(0*1?|go)$/i.test(game))
      this.refuse('GM', message('header.not-go', { game: quoted(game) }))
  }

  private mendSize(): void {
    const written = headerValue(this.tree, 'SZ')
    const size = readSize(written)
    if (size && [size.width, size.height].some((side) => side < 1 || side > MAX_SIDE)) {
      this.refuse(
        'SZ',
        message('header.size-out-of-range', { size: quoted(written), most: MAX_SIDE }),
      )
    }
    if (size) {
      if (written !== sizeValue(size)) this.set('SZ', sizeValue(size))
    } else if (/\d/.test(written)) {
      this.refuse('SZ', message('header.not-a-size', { size: quoted(written) }))
    } else if (headerNode(this.tree, 'SZ')) {
      this.warn('SZ', message('header.size-assumed', { size: quoted(written) }))
      this.set('SZ', textValue(19))
    }
  }

  private mendNumber(name: 'HA' | 'KM', isSound: (number: number) => boolean): void {
    if (!headerNode(this.tree, name)) return
    const written = headerValue(this.tree, name)
    const number = readNumber(written) ?? looseNumber(written)
    if (number === undefined || !isSound(number)) {
      this.warn(name, message('header.number-left-out', { property: name, value: quoted(written) }))
      this.set(name, undefined)
    } else if (number !== Number(written)) {
      this.warn(
        name,
        message('header.number-mended', { property: name, value: quoted(written), number }),
      )
      this.set(name, textValue(number))
    }
  }

  /** Cyberoro and the Nihon Ki-in give komi in KO, which in SGF proper has no value. */
  private takeOroKomi(): void {
    const komi = looseNumber(headerValue(this.tree, 'KO'))
    if (komi === undefined || Math.abs(komi) > 100 || headerNode(this.tree, 'KM')) return
    this.warn('KO', message('header.komi-from-ko', { komi }))
    this.set('KM', textValue(komi))
  }

  private mendFoxKomi(): void {
    if (!headerNode(this.tree, 'KM')) return
    const { written, ruleset } = gameInfo(this.tree)
    const { komi, handicap } = written
    // Fox marks a game without komi by HA[1]; with HA[0], a komi of 0 was simply not recorded.
    const usual = ruleset.name === 'Chinese' ? 7.5 : 6.5
    const meant = komi === 0 && handicap === 0 ? usual : foxKomi(komi)
    if (meant === komi) return
    this.warn('KM', message('header.fox-komi', { written: komi, komi: meant }))
    this.set('KM', textValue(meant))
  }

  private placeHandicap(): void {
    const { handicap } = gameInfo(this.tree).written
    if (handicap < 2) return
    for (const node of this.tree.lineFrom()) {
      if (node.properties.AB ?? node.properties.B) return
      if (moverOf(node) !== 'W') continue
      const third = this.isFromFox ? 'upper-left' : 'lower-right'
      const stones = handicapPoints(boardSize(this.tree), handicap, third)
      this.warn(
        'HA',
        stones.length > 0
          ? message('header.handicap-placed', { handicap })
          : message('header.handicap-missing', { handicap }),
      )
      this.tree = this.tree.withProperties(ROOT, { AB: stones.map(moveValue) })
      return
    }
  }

  private set(name: string, value: SgfValue | undefined): void {
    this.tree = withHeader(this.tree, name, value)
  }

  private line(name: string): number {
    return this.lineOf(headerNode(this.tree, name)?.id ?? ROOT, name)
  }

  private warn(name: string, warning: Message): void {
    this.warnings.add(warning, () => this.line(name))
  }

  private refuse(name: string, cause: Message): never {
    throw new UserError(message('format.at-line', { line: this.line(name), words: cause }))
  }
}
