import { extname } from 'node:path'
import { type Command, Option } from 'commander'
import { describeEngine } from '#core/engine/descriptor'
import { UserError } from '#core/errors'
import { type Crop, NAMED_CROPS } from '#core/export/crop'
import { EXPORT_FORMATS } from '#core/export/formats'
import { type Color, isPoint, parseVertex } from '#core/go/coordinates'
import { LANGUAGES, type Language } from '#core/messages/languages'
import { message } from '#core/messages/message'
import { boardSize } from '#core/record/game-info'
import type { GameTree, NodeId } from '#core/record/game-tree'
import type { Line } from '#core/record/line'
import { familiesOn, leadingFamily } from '#core/review/assessment'
import { exportContent } from '../../export/export-content'
import { writeAtomically } from '../../files/atomic-write'
import { checkNotOriginal, isSameFile, replaceUnlessChanged } from '../../files/record-files'
import { type RecordOptions, openInput } from '../../files/working-record'
import { type JsonOptions, integer, jsonOption } from '../options'
import { type PlaceOptions, addPlaceOptions, placeIn } from '../place-options'
import { addRecordOptions } from '../record-options'
import { report, warn } from '../terminal'

interface Options extends RecordOptions, PlaceOptions, JsonOptions {
  readonly output: string
  readonly resumable?: boolean
  readonly brief?: boolean
  readonly from?: number
  readonly renumber?: boolean
  readonly crop?: string
  readonly monochrome?: boolean
  readonly title?: string
  readonly student?: Color
  readonly positions?: readonly number[]
  readonly problems?: boolean
  readonly analysis?: string
  readonly language?: Language
}

function chooseFamily(tree: GameTree, line: Line, wanted: string | undefined): string {
  if (wanted === undefined) return leadingFamily(tree, line)
  const families = familiesOn(tree, line).map(([family]) => family)
  const found =
    families.find((family) => describeEngine(family).shortName === wanted) ??
    families.find((family) => family.startsWith(wanted))
  if (found !== undefined) return found
  throw new UserError(
    message('cli.no-such-analyst', {
      wanted,
      families: families.length > 0 ? families : message('cli.no-analysts'),
    }),
  )
}

function cropNamed(text: string, tree: GameTree): Crop {
  const named = NAMED_CROPS.find((name) => name === text)
  if (named) return named
  const [from, to, ...rest] = text.split(':').map((vertex) => parseVertex(vertex, boardSize(tree)))
  if (isPoint(from) && isPoint(to) && rest.length === 0) return [from, to]
  throw new UserError(message('cli.not-a-crop', { text, names: NAMED_CROPS.join(', ') }))
}

/** The position that the move was played in. */
function positionBefore(tree: GameTree, line: Line, moveNumber: number): NodeId {
  const moves = line.movesIn(tree)
  if (moveNumber > moves) throw new UserError(message('cli.no-such-move', { moveNumber, moves }))
  return line.nodeAfter(tree, moveNumber - 1)
}

async function run(file: string, options: Options, command: Command): Promise<void> {
  const { output, from, title, student, crop } = options
  const format = EXPORT_FORMATS.find((each) => extname(output).toLowerCase() === `.${each}`)
  if (!format) command.error(`error: the output must end in one of .${EXPORT_FORMATS.join(', .')}`)
  const { games, tree, origin } = await openInput(file, options, warn)
  await checkNotOriginal(output, origin)
  // Annotating a record in place must not cost it its rollouts.
  const resumable = options.resumable ?? (await isSameFile(file, output))
  const { line, node } = placeIn(tree, options)
  const family = chooseFamily(tree, line, options.analysis)
  const content = await exportContent(format, {
    ...{ games, tree, resumable, line, node, from, family, title, student },
    language: options.language,
    isBrief: options.brief,
    renumbers: options.renumber,
    crop: crop === undefined ? undefined : cropNamed(crop, tree),
    isMonochrome: options.monochrome,
    positions: options.positions?.map((number) => positionBefore(tree, line, number)),
    asProblems: options.problems,
  })
  await replaceUnlessChanged(output, origin, () => writeAtomically(output, content))
  report(options, { output, format }, () => `Wrote ${output}.`)
}

export function addExportCommand(program: Command): void {
  addPlaceOptions(addRecordOptions(program.command('export')))
    .description('write the annotated record, a report, a table or a figure')
    .requiredOption(
      '-o, --output <file>',
      `its extension picks the format: ${EXPORT_FORMATS.join(', ')}`,
    )
    .option('--resumable', 'in SGF, also keep the data that lets analysis and rollouts be extended')
    .option('--brief', 'in SGF, write notes at the key moments only')
    .option('--analysis <engine>', 'whose analysis, such as yomi or katago (default: the fullest)')
    .option('--from <n>', 'in a figure, number the moves from this one up to --move', integer(1))
    .option('--renumber', 'number those moves from 1')
    .option('--crop <part>', `show a part of the board: ${NAMED_CROPS.join(', ')}, or as in A1:K10`)
    .option('--monochrome', 'draw a figure or a report in black and white')
    .option('--title <text>', "a report's title (default: the record's, or its players)")
    .addOption(
      new Option('--student <side>', "in a report, only this side's mistakes").choices(['B', 'W']),
    )
    .option(
      '--positions <moves>',
      "the moves that a report shows, such as 18,108 (default: the key moments and the record's notes)",
      (list) => list.split(',').map((number) => integer(1)(number)),
    )
    .option('--problems', 'print those positions as problems, with the answers overleaf')
    .addOption(
      new Option(
        '--language <tag>',
        'of a report, a figure and the notes in SGF (default: en)',
      ).choices(LANGUAGES),
    )
    .addOption(jsonOption())
    .action(run)
}
