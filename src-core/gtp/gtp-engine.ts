// Yomi's search behind the Go Text Protocol. docs/gtp.md lists the commands.
import { analyse, situationAt } from '../analysis/analyse'
import { rankedMoves } from '../analysis/instinct'
import type { Count } from '../count/count'
import type { Examiner } from '../count/examine'
import { proposeDead, recordedFinding } from '../count/finding'
import { formatScore } from '../count/marks'
import { countRecord } from '../count/record-count'
import { engineTakes, type Search, type Snapshot, checkEngineCanPlay } from '../engine/engine'
import { type SearchSettings, modelOf } from '../engine/settings'
import { errorText } from '../errors'
import {
  type Color,
  type Move,
  type Point,
  allPoints,
  columnName,
  isPoint,
  pointAt,
} from '../go/coordinates'
import { handicapPoints, largestHandicap } from '../go/handicap'
import type { Manners } from '../play/choose-move'
import { findMove } from '../play/find-move'
import type { GameTree } from '../record/game-tree'
import { Line } from '../record/line'
import { Replay } from '../record/replay'
import { VERSION } from '../version'
import { type Dialect, InfoWriter } from './analysis-info'
import { firstMovesOf, parseAnalysisRequest } from './analysis-request'
import { GtpGame } from './gtp-game'
import { ruleCommands } from './gtp-rules'
import {
  type Args,
  type GtpCommand,
  GtpFailure,
  formatResponse,
  parseColor,
  parseCount,
  parseNumber,
  syntaxError,
} from './protocol'
import { TimeControl } from './time-control'

const DEFAULT_SECONDS = 2

export interface GtpOptions extends Manners {
  readonly name: string
  readonly settings: SearchSettings
  readonly examiner: Examiner
  readonly level: number
  readonly visits: number | undefined
  readonly seconds: number | undefined
  readonly loadGame: (path: string) => Promise<GameTree>
  readonly write: (text: string) => void
}

type Handler = (args: Args) => Promise<string | void> | string | void

interface Stream {
  readonly dialect: Dialect
  readonly plays: boolean
}

/** The commands that report as they search. */
const STREAMS = new Map<string, Stream>([
  ['lz-analyze', { dialect: 'lz', plays: false }],
  ['lz-genmove_analyze', { dialect: 'lz', plays: true }],
  ['kata-analyze', { dialect: 'kata', plays: false }],
  ['kata-genmove_analyze', { dialect: 'kata', plays: true }],
])

export class GtpEngine {
  private readonly game = new GtpGame()
  private readonly time = new TimeControl()

  private readonly handlers = new Map<string, Handler>(
    Object.entries<Handler>({
      protocol_version: () => '2',
      name: () => this.options.name,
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
      ...this.time.commands,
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
      const stream = STREAMS.get(name)
      if (stream) return await this.stream(command, stream, nextLine)
      const handler = this.handlers.get(name)
      if (!handler) throw new GtpFailure('unknown command')
      this.options.write(formatResponse(id, true, (await handler(args)) ?? ''))
    } catch (error) {
      this.options.write(formatResponse(id, false, errorText(error)))
    }
  }

  private get commandNames(): string[] {
    return [...this.handlers.keys(), ...STREAMS.keys()]
  }

  private resize([first, second = first]: Args): void {
    const size = { width: parseCount(first), height: parseCount(second) }
    if (!engineTakes(size)) throw new GtpFailure('unacceptable size')
    this.game.clear(size)
    this.restart()
  }

  private restart(): void {
    this.game.clear()
    this.time.wind()
  }

  private setKomi(komi: number): void {
    if (Math.abs(komi) > 1000) throw new GtpFailure('unacceptable komi')
    this.game.setKomi(komi)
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
    firstMoves?: readonly Move[],
  ): Promise<string> {
    const { game, search } = this
    const { settings, visits, level, examiner } = this.options
    const started = performance.now()
    const clock = this.time.clockOf(color)
    const position = game.replay().position()
    const emptyPoints =
      position.width * position.height - position.black.length - position.white.length
    const limits = [this.options.seconds, clock?.secondsForMove(emptyPoints)].filter(
      (limit) => limit !== undefined,
    )
    const seconds = limits.length > 0 || visits ? Math.min(...limits) : DEFAULT_SECONDS

    const { evaluate } = examiner
    const player = { search, evaluate, settings, level, manners, visits, seconds, firstMoves }
    const move = await findMove(player, game.withTurn(color), game.node, undefined, onSnapshot)
    clock?.spend((performance.now() - started) / 1000)
    if (move === 'resign') return move
    game.play(color, move)
    return game.vertex(move)
  }

  private async stream(
    { id, args }: GtpCommand,
    { dialect, plays }: Stream,
    nextLine: AbortSignal,
  ): Promise<void> {
    const { game, options } = this
    const { node, size } = game
    const { write, settings, examiner } = options
    const request = parseAnalysisRequest(args, game.replay().toPlay, size)
    const holder = game.withTurn(request.color)
    const replay = Replay.to(holder.tree, node)
    const firstMoves = firstMovesOf(request, replay)
    const instinct = await examiner.evaluate(situationAt(replay), modelOf(settings))
    const hunches = rankedMoves(instinct, size).filter(
      ({ move }) => firstMoves.length === 0 || firstMoves.includes(move),
    )
    const writer = new InfoWriter(dialect, request, size, hunches)
    let due = 0
    const report = (snapshot: Snapshot): void => {
      const line = performance.now() < due ? undefined : writer.line(snapshot)
      if (line === undefined) return
      due = performance.now() + request.milliseconds * 0.9
      write(`${line}\n`)
    }
    write(`=${id}\n`)
    if (plays) write(`play ${await this.generate(request.color, options, report, firstMoves)}\n`)
    else await analyse(this.search, holder, { node, settings, firstMoves }, nextLine, report)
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
