// Yomi's search behind the Go Text Protocol. docs/gtp.md lists the commands.
import { analyse } from '../analysis/analyse'
import type { Count } from '../count/count'
import type { Examiner } from '../count/examine'
import { proposeDead, recordedFinding } from '../count/finding'
import { formatScore } from '../count/marks'
import { countRecord } from '../count/record-count'
import {
  ENGINE_SIDES,
  type Search,
  type Snapshot,
  checkEngineCanPlay,
  winRateFor,
} from '../engine/engine'
import { type SearchSettings, modelOf } from '../engine/settings'
import { errorText } from '../errors'
import { type Color, type Point, allPoints, columnName, isPoint, pointAt } from '../go/coordinates'
import { handicapPoints, largestHandicap } from '../go/handicap'
import type { Manners } from '../play/choose-move'
import { findMove } from '../play/find-move'
import type { GameTree } from '../record/game-tree'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import { VERSION } from '../version'
import { Clock, type TimeSettings } from './clock'
import { GtpGame } from './gtp-game'
import { ruleCommands } from './gtp-rules'
import {
  type GtpCommand,
  GtpFailure,
  formatResponse,
  parseColor,
  parseCount,
  parseNumber,
  parseRestriction,
  syntaxError,
} from './protocol'

const DEFAULT_SECONDS = 2

export interface GtpOptions extends Manners {
  readonly settings: SearchSettings
  readonly examiner: Examiner
  readonly level: number
  readonly visits: number | undefined
  readonly seconds: number | undefined
  readonly loadGame: (path: string) => Promise<GameTree>
  readonly write: (text: string) => void
}

type Args = readonly string[]
type Handler = (args: Args) => Promise<string | void> | string | void

export class GtpEngine {
  private readonly game = new GtpGame()
  private timeSettings: TimeSettings | undefined
  private clocks: Partial<Record<Color, Clock>> = {}

  private readonly handlers = new Map<string, Handler>(
    Object.entries<Handler>({
      protocol_version: () => '2',
      name: () => 'Yomi',
      version: () => VERSION,
      known_command: ([name = '']) => String(this.commandNames.includes(name)),
      list_commands: () => this.commandNames.join('\n'),
      quit: () => '',
      boardsize: (args) => this.resize(args),
      rectangular_boardsize: (args) => this.resize(args),
      clear_board: () => this.restart(),
      komi: ([komi]) => this.setKomi(parseNumber(komi)),
      play: ([color, move]) => this.game.play(parseColor(color), this.game.parseMove(move)),
      undo: () => this.game.undo(),
      genmove: ([color]) => this.generate(parseColor(color), this.options),
      'kgs-genmove_cleanup': ([color]) =>
        this.generate(parseColor(color), { mayResign: false, captureAllDead: true }),
      fixed_handicap: ([stones]) => this.fixedHandicap(parseCount(stones)),
      place_free_handicap: ([stones]) => this.freeHandicap(parseCount(stones)),
      set_free_handicap: (args) => this.setHandicap(args),
      time_settings: (args) => this.setTime(args),
      time_left: ([color, seconds, stones]) =>
        this.clocks[parseColor(color)]?.set(parseNumber(seconds), parseCount(stones)),
      loadsgf: (args) => this.load(args),
      final_score: async () => formatScore((await this.count()).blackLead),
      final_status_list: ([status]) => this.stonesThatAre(status),
      showboard: () => this.diagram(),
      ...ruleCommands(this.game),
    }),
  )

  constructor(
    private readonly search: Search,
    private readonly options: GtpOptions,
  ) {}

  /** `nextLine` is aborted when more input arrives, which is what ends an analysis. */
  async execute(command: GtpCommand, nextLine: AbortSignal): Promise<void> {
    const { id, name, args } = command
    try {
      if (name === 'lz-analyze' || name === 'lz-genmove_analyze')
        return await this.stream(command, nextLine)
      const handler = this.handlers.get(name)
      if (!handler) throw new GtpFailure('unknown command')
      this.options.write(formatResponse(id, true, (await handler(args)) ?? ''))
    } catch (error) {
      this.options.write(formatResponse(id, false, errorText(error)))
    }
  }

  private get commandNames(): string[] {
    return [...this.handlers.keys(), 'lz-analyze', 'lz-genmove_analyze']
  }

  private resize([first, second = first]: Args): void {
    const sides = [parseCount(first), parseCount(second)] as const
    if (sides.some((side) => side < ENGINE_SIDES.least || side > ENGINE_SIDES.most))
      throw new GtpFailure('unacceptable size')
    this.game.clear({ width: sides[0], height: sides[1] })
    this.restart()
  }

  private restart(): void {
    this.game.clear()
    this.windClocks()
  }

  private setKomi(komi: number): void {
    if (Math.abs(komi) > 1000) throw new GtpFailure('unacceptable komi')
    this.game.setKomi(komi)
  }

  private setTime([main, overtime, stones]: Args): void {
    const settings = {
      mainSeconds: parseNumber(main),
      overtimeSeconds: parseNumber(overtime),
      overtimeStones: parseCount(stones),
    }
    const isUnlimited =
      settings.overtimeSeconds > 0 ? settings.overtimeStones === 0 : settings.mainSeconds === 0
    this.timeSettings = isUnlimited
      ? undefined
      : { ...settings, overtimeStones: settings.overtimeSeconds > 0 ? settings.overtimeStones : 0 }
    this.windClocks()
  }

  private windClocks(): void {
    const settings = this.timeSettings
    this.clocks = settings ? { B: new Clock(settings), W: new Clock(settings) } : {}
  }

  private fixedHandicap(stones: number): string {
    const points = handicapPoints(this.game.size, stones, 'upper-left')
    if (points.length === 0) throw new GtpFailure('invalid number of stones')
    this.game.placeHandicap(points)
    return points.map((point) => this.game.vertex(point)).join(' ')
  }

  /** The protocol lets an engine place fewer stones than it was asked for. */
  private freeHandicap(stones: number): string {
    const { size } = this.game
    return this.fixedHandicap(
      stones < size.width * size.height ? Math.min(stones, largestHandicap(size)) : 0,
    )
  }

  private setHandicap(vertices: Args): void {
    const points = [
      ...new Set(vertices.map((vertex) => this.game.parseMove(vertex)).filter(isPoint)),
    ]
    const isSound =
      points.length === vertices.length &&
      points.length >= 2 &&
      points.length < allPoints(this.game.size).length
    if (!isSound) throw new GtpFailure('bad vertex list')
    this.game.placeHandicap(points)
  }

  /** The position before the given move, as the protocol counts. */
  private async load([path, beforeMove]: Args): Promise<string> {
    if (path === undefined) throw syntaxError()
    const moves = beforeMove === undefined ? Infinity : Math.max(parseCount(beforeMove) - 1, 0)
    const tree = await this.options.loadGame(path).catch((error: unknown) => {
      throw new GtpFailure(`cannot load file: ${errorText(error)}`)
    })
    const line = Line.main(tree)
    const node = line.nodeAfter(tree, Math.min(moves, line.movesIn(tree)))
    checkEngineCanPlay(Replay.to(tree, node).position())
    this.game.load(tree, node)
    return this.game.replay().toPlay === 'B' ? 'black' : 'white'
  }

  private async generate(
    color: Color,
    manners: Manners,
    onSnapshot?: (snapshot: Snapshot) => void,
  ): Promise<string> {
    const { game, search } = this
    const { settings, visits, level, examiner } = this.options
    const started = performance.now()
    game.giveTurnTo(color)
    const position = game.replay().position()
    const emptyPoints =
      position.width * position.height - position.black.length - position.white.length
    const limits = [this.options.seconds, this.clocks[color]?.secondsForMove(emptyPoints)].filter(
      (limit) => limit !== undefined,
    )
    const seconds = limits.length > 0 || visits ? Math.min(...limits) : DEFAULT_SECONDS

    const player = {
      search,
      evaluate: examiner.evaluate,
      settings,
      level,
      manners,
      visits,
      seconds,
    }
    const move = await findMove(player, game, game.node, undefined, onSnapshot)
    this.clocks[color]?.spend((performance.now() - started) / 1000)
    if (move === 'resign') return move
    game.play(color, move)
    return game.vertex(move)
  }

  /** Leela Zero's form: "lz-analyze [colour] [interval] centiseconds [allow ...]", rated for the side to play. */
  private async stream({ id, name, args }: GtpCommand, nextLine: AbortSignal): Promise<void> {
    const { game } = this
    const { write, settings } = this.options
    const color = /^[bw]/i.test(args[0] ?? '') ? parseColor(args[0]) : game.replay().toPlay
    const interval = 10 * Number(args.find((word) => /^\d+$/.test(word)) ?? 100)
    let due = 0
    const report = ({ candidates }: Snapshot): void => {
      if (performance.now() < due || candidates.length === 0) return
      due = performance.now() + interval * 0.9
      const infos = candidates.map(({ move, visits, blackWinRate, pv }, order) => {
        const winrate = Math.round(10_000 * winRateFor(color, blackWinRate))
        const line = pv.map((each) => game.vertex(each)).join(' ')
        return `info move ${game.vertex(move)} visits ${visits} winrate ${winrate} prior 0 lcb ${winrate} order ${order} pv ${line}`
      })
      write(`${infos.join(' ')}\n`)
    }
    game.giveTurnTo(color)
    const position = game.replay().position()
    checkEngineCanPlay(position)
    const firstMoves = parseRestriction(args, position)
    write(`=${id}\n`)
    if (name === 'lz-analyze')
      await analyse(this.search, game, { node: game.node, settings, firstMoves }, nextLine, report)
    else write(`play ${await this.generate(color, this.options, report)}\n`)
    write('\n')
  }

  private async count(): Promise<Count> {
    const { game, options } = this
    const position = game.replay().position()
    const finding =
      recordedFinding(game.tree.node(game.node), position) ??
      (await proposeDead(options.examiner, position, modelOf(options.settings)))
    return countRecord(game.tree, game.node, finding).count
  }

  private async stonesThatAre(status: string | undefined): Promise<string> {
    if (status !== 'alive' && status !== 'dead' && status !== 'seki') throw syntaxError()
    const { dead, seki } = await this.count()
    const { black, white } = this.game.replay().position()
    const statusOf = (stone: Point): string => {
      if (dead.includes(stone)) return 'dead'
      return seki.includes(stone) ? 'seki' : 'alive'
    }
    const stones = [...black, ...white].filter((stone) => statusOf(stone) === status)
    return stones.map((stone) => this.game.vertex(stone)).join(' ')
  }

  private diagram(): string {
    const { board } = this.game.replay()
    const { width, height } = board.size
    const columns = Array.from({ length: width }, (_, x) => x)
    const rows = Array.from({ length: height }, (_, y) => {
      const cells = columns.map(
        (x) => ({ B: 'X', W: 'O', none: '.' })[board.at(pointAt(x, y)) ?? 'none'],
      )
      return `${String(height - y).padStart(2)} ${cells.join(' ')}`
    })
    return ['', `   ${columns.map(columnName).join(' ')}`, ...rows].join('\n')
  }
}
