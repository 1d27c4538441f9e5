import type { Command } from 'commander'
import { situationAt } from '#core/analysis/analyse'
import { rankedMoves } from '#core/analysis/instinct'
import { describeBuiltIn } from '#core/engine/descriptor'
import { type Instinct, winRateFor } from '#core/engine/engine'
import { searchSettings } from '#core/engine/settings'
import { formatVertex } from '#core/go/coordinates'
import { inEnglish } from '#core/messages/translator'
import { describeRules } from '#core/record/game-info'
import { nodePathOf } from '#core/record/node-path'
import { Replay } from '#core/record/replay'
import { colorName, formatLead, formatPercent } from '#core/wording'
import type { RecordOptions } from '../../files/working-record'
import { type ModelOptions, modelOption, preferredModel } from '../chosen-model'
import { engine } from '../engine'
import { type JsonOptions, addComputeOptions, integer, jsonOption } from '../options'
import { type PlaceOptions, addPlaceOptions, describeMoveAt, placeIn } from '../place-options'
import { addRecordOptions, openWorkingRecord } from '../record-options'
import { report, table } from '../terminal'

const ROWS_SHOWN = 10
const SYMMETRIES = 8

interface Options extends RecordOptions, PlaceOptions, ModelOptions, JsonOptions {
  readonly symmetry: number
}

function describe(
  instinct: Instinct,
  { toPlay, info }: Replay,
  place: string,
  network: string,
): string {
  const side = inEnglish(colorName(toPlay))
  const winRate = formatPercent(winRateFor(toPlay, instinct.blackWinRate))
  const rows = rankedMoves(instinct, info.size)
    .slice(0, ROWS_SHOWN)
    .map(({ move, probability }) => [formatVertex(move, info.size), formatPercent(probability)])
  return [
    `${place}, ${side} to play. ${inEnglish(describeRules(info))}.`,
    `With no search, ${network} gives ${side} ${winRate}, and a score of ${inEnglish(formatLead(instinct.blackLead))}.`,
    '',
    table('lr', [['Move', 'Policy'], ...rows]),
  ].join('\n')
}

async function run(file: string, options: Options): Promise<void> {
  const { tree } = await openWorkingRecord(file, options)
  const { node } = placeIn(tree, options)
  const replay = Replay.to(tree, node)
  const situation = situationAt(replay)
  const model = await preferredModel(options)
  const instinct = await engine.evaluate(situation, model, options.symmetry)
  const { name, shortName } = describeBuiltIn(searchSettings({}, model))
  const { moveNumber, toPlay } = replay
  const data = { line: nodePathOf(tree, node), moveNumber, toPlay, engine: name, ...instinct }
  report(options, data, () =>
    describe(instinct, replay, describeMoveAt(tree, node, moveNumber), shortName),
  )
}

export function addEvaluateCommand(program: Command): void {
  addComputeOptions(addPlaceOptions(addRecordOptions(program.command('evaluate'))))
    .description("show the network's instinct for a position, with no search")
    .addOption(modelOption())
    .option(
      '--symmetry <k>',
      'show it the board turned or mirrored, from 0 to 7',
      integer(0, SYMMETRIES - 1),
      0,
    )
    .addOption(jsonOption())
    .action(run)
}
