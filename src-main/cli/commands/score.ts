import { type Command, InvalidArgumentError } from 'commander'
import type { Count } from '#core/count/count'
import { describeResult } from '#core/count/describe'
import { type Finding, proposeDead, recordedFinding } from '#core/count/finding'
import { formatScore, withCount } from '#core/count/marks'
import { countRecord } from '#core/count/record-count'
import { describeBuiltIn } from '#core/engine/descriptor'
import { searchSettings } from '#core/engine/settings'
import { UserError } from '#core/errors'
import { Board } from '#core/go/board'
import { chainsAmong } from '#core/go/chains'
import { type Color, type Point, formatVertex, isPoint, parseVertex } from '#core/go/coordinates'
import { handicapCompensation } from '#core/go/komi'
import { parseRuleset } from '#core/go/rule-spellings'
import { RULESETS } from '#core/go/rules'
import { type Message, message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import { withRules } from '#core/record/edits'
import { describeRules } from '#core/record/game-info'
import type { GameNode } from '#core/record/game-tree'
import { nodePathOf } from '#core/record/node-path'
import { type Position, Replay } from '#core/record/replay'
import { colorName, formatList } from '#core/wording'
import type { RecordOptions, WorkingRecord } from '../../files/working-record'
import { type ModelOptions, modelOption, preferredModel } from '../chosen-model'
import { countDiagram } from '../diagram'
import { engine } from '../engine'
import { type JsonOptions, addComputeOptions, jsonOption } from '../options'
import { type PlaceOptions, addPlaceOptions, describeMoveAt, placeIn } from '../place-options'
import { addRecordOptions, openWorkingRecord } from '../record-options'
import { report, table } from '../terminal'

interface Options extends RecordOptions, PlaceOptions, ModelOptions, JsonOptions {
  readonly dead?: string
  readonly alive?: string
  readonly rules?: string
  readonly marks: boolean
}

type SignedFinding = Finding & { readonly engine?: string }

/** With the rest of their chains. */
function namedStones(list: string | undefined, position: Position): Point[] {
  const board = Board.withStones(position)
  const named = (list?.split(',') ?? []).map((vertex) => {
    const point = parseVertex(vertex, position)
    if (!isPoint(point)) throw new UserError(message('cli.not-a-point', { vertex, ...board.size }))
    if (!board.at(point)) throw new UserError(message('count.no-stone', { vertex }))
    return point
  })
  return chainsAmong(board, named).flat()
}

async function find(node: GameNode, position: Position, options: Options): Promise<SignedFinding> {
  const marked = options.marks ? recordedFinding(node, position) : undefined
  if (marked) return marked
  const model = await preferredModel(options)
  const finding = await proposeDead(engine, position, model)
  return { ...finding, engine: describeBuiltIn(searchSettings({}, model)).name }
}

async function agree(node: GameNode, position: Position, options: Options): Promise<SignedFinding> {
  const dead = namedStones(options.dead, position)
  const alive = namedStones(options.alive, position)
  const both = dead.find((stone) => alive.includes(stone))
  if (both !== undefined)
    throw new UserError(message('count.dead-and-alive', { vertex: formatVertex(both, position) }))
  const found = await find(node, position, options)
  if (dead.length + alive.length === 0) return found
  const isUnnamed = (stone: Point): boolean => !dead.includes(stone) && !alive.includes(stone)
  return {
    ...found,
    source: 'user',
    dead: [...found.dead.filter(isUnnamed), ...dead],
    territory: undefined,
    unsure: found.unsure.filter(isUnnamed),
  }
}

function describe(
  count: Count,
  position: Position,
  heading: string,
  notes: readonly Message[],
): string {
  const vertices = (points: readonly Point[]): string =>
    formatList(points.map((point) => formatVertex(point, position)))
  const rows = [
    ['', inEnglish(colorName('B')), inEnglish(colorName('W'))],
    ...count.items.map(({ item, B, W }) => [message(`count.item.${item}`), B, W]),
    [message('count.total'), count.totals.B, count.totals.W],
  ]
  return [
    heading,
    countDiagram(position, count),
    table('lrr', rows),
    [
      `${inEnglish(describeResult(count))}.`,
      count.dead.length > 0 ? `Dead: ${vertices(count.dead)}.` : 'No stone is dead.',
      ...notes.map((note) => inEnglish(note)),
    ].join('\n'),
  ].join('\n\n')
}

async function score(record: WorkingRecord, options: Options): Promise<() => void> {
  const tree = options.rules === undefined ? record.tree : withRules(record.tree, options.rules)
  const { node } = placeIn(tree, options)
  const replay = Replay.to(tree, node)
  const position = replay.position()
  const finding = await agree(tree.node(node), position, options)
  const { count, account, cautions } = countRecord(tree, node, finding)
  record.tree = withCount(tree, node, count)

  const vertices = (points: readonly Point[]): string[] =>
    points.toSorted((a, b) => a - b).map((point) => formatVertex(point, position))
  const sideOf = (color: Color): object => ({
    territory: count.territory[color].length,
    stones: count.stones[color],
    prisoners: count.prisoners[color],
    total: count.totals[color],
  })
  const data = {
    line: nodePathOf(tree, node),
    moveNumber: replay.moveNumber,
    result: formatScore(count.blackLead),
    blackLead: count.blackLead,
    rules: account.ruleset.name,
    scoring: account.ruleset.scoring,
    komi: account.komi,
    handicapCompensation: handicapCompensation(account),
    black: sideOf('B'),
    white: sideOf('W'),
    dead: vertices(count.dead),
    seki: vertices(count.seki),
    unsure: vertices(finding.unsure),
    open: vertices(count.open),
    source: finding.source,
    engine: finding.engine ?? null,
    recordedResult: replay.info.result || null,
    cautions: cautions.map((caution) => inEnglish(caution)),
  }
  const heading = `${describeMoveAt(tree, node, replay.moveNumber)}. ${inEnglish(describeRules({ ...replay.info, ruleset: account.ruleset }))}.`
  const notes = [message(`count.source.${finding.source}`), ...cautions]
  return () => report(options, data, () => describe(count, position, heading, notes))
}

async function run(file: string, options: Options): Promise<void> {
  const record = await openWorkingRecord(file, options)
  await record.savingDuring(
    () => score(record, options),
    (tell) => tell(),
  )
}

function rulesName(text: string): string {
  const ruleset = parseRuleset(text)
  if (ruleset) return ruleset.name
  throw new InvalidArgumentError(
    `It must be one of ${formatList(RULESETS.map(({ name }) => name))}, or rules as KataGo spells them.`,
  )
}

export function addScoreCommand(program: Command): void {
  addComputeOptions(addPlaceOptions(addRecordOptions(program.command('score'))))
    .description('count a finished game by its rules')
    .option('--dead <stones>', 'count the chains at these points as dead, such as D4,Q16')
    .option('--alive <stones>', 'count the chains at these points as alive')
    .option('--rules <name>', "count by these rules, not the record's", rulesName)
    .option('--no-marks', 'ignore the territory that the record marks with TB and TW')
    .addOption(modelOption())
    .option('-o, --output <file>', 'save the record with the territory and the result')
    .addOption(jsonOption())
    .action(run)
}
