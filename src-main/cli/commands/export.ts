import { extname } from 'node:path'
import type { Command } from 'commander'
import { describeEngine } from '#core/engine/descriptor'
import { UserError } from '#core/errors'
import { EXPORT_FORMATS } from '#core/export/formats'
import { message } from '#core/messages/message'
import type { GameTree } from '#core/record/game-tree'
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
  readonly from?: number
  readonly analysis?: string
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

async function run(file: string, options: Options, command: Command): Promise<void> {
  const { output, from } = options
  const format = EXPORT_FORMATS.find((each) => extname(output).toLowerCase() === `.${each}`)
  if (!format) command.error(`error: the output must end in one of .${EXPORT_FORMATS.join(', .')}`)
  const { games, tree, origin } = await openInput(file, options, warn)
  await checkNotOriginal(output, origin)
  // Annotating a record in place must not cost it its rollouts.
  const resumable = options.resumable ?? (await isSameFile(file, output))
  const { line, node } = placeIn(tree, options)
  const family = chooseFamily(tree, line, options.analysis)
  const content = await exportContent(format, { games, tree, resumable, line, node, from, family })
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
    .option('--analysis <engine>', 'whose analysis, such as yomi or katago (default: the fullest)')
    .option('--from <n>', 'in a figure, number the moves from this one up to --move', integer(1))
    .addOption(jsonOption())
    .action(run)
}
