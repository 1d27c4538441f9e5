import type { Command } from 'commander'
import { inEnglish } from '#core/messages/translator'
import { checkNotOriginal, replaceUnlessChanged, saveRecordFile } from '../../files/record-files'
import { openInput } from '../../files/working-record'
import { counted } from '../counted'
import { type JsonOptions, jsonOption } from '../options'
import { RECORD_ARGUMENT, encodingOption } from '../record-options'
import { report, warn } from '../terminal'

export function addConvertCommand(program: Command): void {
  program
    .command('convert')
    .description('write any readable record as UTF-8 SGF, with every game in it')
    .argument('<file>', RECORD_ARGUMENT)
    .requiredOption('-o, --output <file>', 'the SGF file to write')
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action(async (file: string, options: JsonOptions & { output: string }) => {
      const { output } = options
      const { games, origin, warnings } = await openInput(file, options, warn)
      await checkNotOriginal(output, origin)
      await replaceUnlessChanged(output, origin, () => saveRecordFile(output, games))
      report(
        options,
        { output, games: games.length, warnings: warnings.map(inEnglish) },
        () => `Wrote ${counted(games.length, 'game')} to ${output}.`,
      )
    })
}
