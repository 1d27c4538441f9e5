import type { Command } from 'commander'
import { analyse } from '#core/analysis/analyse'
import { describeEngine } from '#core/engine/descriptor'
import { type Engine, type Snapshot, leadFor, winRateFor } from '#core/engine/engine'
import { formatVertex } from '#core/go/coordinates'
import { inEnglish } from '#core/messages/translator'
import { describeRules } from '#core/record/game-info'
import type { GameTree, NodeId } from '#core/record/game-tree'
import type { Line } from '#core/record/line'
import { nodePathOf } from '#core/record/node-path'
import { Replay } from '#core/record/replay'
import { colorName, formatCount, formatPercent, formatSigned } from '#core/wording'
import { type RecordOptions, WorkingRecord } from '../../files/working-record'
import { type EngineOptions, addEngineOptions, withEngine } from '../chosen-engine'
import { counted } from '../counted'
import {
  type JsonOptions,
  type SearchOptions,
  addSearchOptions,
  jsonOption,
  settingsFromFlags,
} from '../options'
import { type PlaceOptions, addPlaceOptions, describeMoveAt, placeIn } from '../place-options'
import { addRecordOptions, openWorkingRecord } from '../record-options'
import { type ShowProgress, interruption, report, table, withProgress } from '../terminal'

const ROWS_SHOWN = 10

type Options = RecordOptions & SearchOptions & EngineOptions & JsonOptions & PlaceOptions

interface Result {
  readonly snapshot: Snapshot
  readonly seconds: number
}

function describe(snapshot: Snapshot, replay: Replay, place: string, seconds: number): string {
  const { toPlay, info } = replay
  const rows = snapshot.candidates
    .slice(0, ROWS_SHOWN)
    .map(({ move, blackWinRate, blackLead, visits, pv }) => [
      formatVertex(move, info.size),
      formatPercent(winRateFor(toPlay, blackWinRate)),
      formatSigned(leadFor(toPlay, blackLead)),
      formatCount(visits),
      pv
        .slice(0, 10)
        .map((each) => formatVertex(each, info.size))
        .join(' '),
    ])
  return [
    `${place}, ${inEnglish(colorName(toPlay))} to play. ${inEnglish(describeRules(info))}.`,
    `${counted(snapshot.visits, 'visit')} by ${describeEngine(snapshot.engine).shortName}; this run took ${seconds.toFixed(1)} s.`,
    '',
    table('lrrrl', [
      ['Move', `${inEnglish(colorName(toPlay))} wins`, 'Lead', 'Visits', 'Variation'],
      ...rows,
    ]),
  ].join('\n')
}

async function run(file: string, options: Options): Promise<void> {
  const signal = interruption()
  const record = await openWorkingRecord(file, options)
  const place = placeIn(record.tree, options)
  await withEngine(options, signal, (engine) => search(engine, record, place, options, signal))
}

async function search(
  engine: Engine,
  record: WorkingRecord,
  { line, node }: { line: Line; node: NodeId },
  options: Options,
  signal: AbortSignal,
): Promise<void> {
  const settings = await settingsFromFlags(options)
  const usual = engine.describe(settings).budgets.analysis
  const visits = options.time === undefined ? (options.playouts ?? usual) : undefined
  const order = { node, line, settings, visits, seconds: options.time }

  const started = performance.now()
  const elapsed = (): number => (performance.now() - started) / 1000
  const work = async (show: ShowProgress): Promise<Result> => {
    const snapshot = await analyse(engine.openSearch('foreground'), record, order, signal, (now) =>
      show(
        visits ? now.visits / visits : elapsed() / (options.time ?? 1),
        counted(now.visits, 'visit'),
      ),
    )
    return { snapshot, seconds: elapsed() }
  }
  await record.savingDuring(
    () => withProgress(work),
    (result) => reportResult(record.tree, node, result, options),
  )
}

function reportResult(
  tree: GameTree,
  node: NodeId,
  { snapshot, seconds }: Result,
  options: Options,
): void {
  const replay = Replay.to(tree, node)
  const { size } = replay.info
  const [best] = snapshot.candidates
  const data = {
    line: nodePathOf(tree, node),
    moveNumber: replay.moveNumber,
    toPlay: replay.toPlay,
    engine: snapshot.engine,
    playouts: snapshot.visits,
    seconds,
    blackWinRate: best?.blackWinRate ?? null,
    blackLead: best?.blackLead ?? null,
    candidates: snapshot.candidates.map((candidate) => ({
      ...candidate,
      move: formatVertex(candidate.move, size),
      pv: candidate.pv.map((move) => formatVertex(move, size)),
    })),
    ownership: snapshot.ownership.map((share) => Number(share.toFixed(3))),
  }
  report(options, data, () =>
    describe(snapshot, replay, describeMoveAt(tree, node, replay.moveNumber), seconds),
  )
}

export function addAnalyzeCommand(program: Command): void {
  const command = addPlaceOptions(addRecordOptions(program.command('analyze'))).description(
    'search a position, going on from any analysis saved there',
  )
  addEngineOptions(addSearchOptions(command, 'in all'))
    .option('-o, --output <file>', 'save the record with its analysis')
    .addOption(jsonOption())
    .action(run)
}
