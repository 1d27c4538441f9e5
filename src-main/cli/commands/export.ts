import { extname } from 'node:path'
import type { Command } from 'commander'
import { annotate } from '#core/export/annotated-sgf'
import { writeSgf } from '#core/formats/sgf-writer'
import { writeAtomically } from '../../files/atomic-write'
import { type JsonOptions, jsonOption } from '../options'
import { report } from '../terminal'
import { type RecordOptions, WorkingRecord, addRecordOptions } from '../working-record'

interface Options extends RecordOptions, JsonOptions {
  readonly output: string
  readonly resumable?: boolean
}

export function addExportCommand(program: Command): void {
  addRecordOptions(program.command('export'))
    .description('write the saved analysis as comments, marks and variations for any SGF viewer')
    .requiredOption('-o, --output <file>', 'the SGF file to write')
    .option('--resumable', 'also keep the data that lets analysis and rollouts be extended')
    .addOption(jsonOption())
    .action(async (file: string, options: Options, command: Command) => {
      const { output, resumable = false } = options
      if (extname(output).toLowerCase() !== '.sgf')
        command.error('error: the output must end in .sgf')
      const record = await WorkingRecord.open(file, options)
      await writeAtomically(
        output,
        writeSgf(record.games.map((tree) => annotate(tree, { resumable }))),
      )
      report(options, { output }, () => `Wrote ${output}.`)
    })
}
