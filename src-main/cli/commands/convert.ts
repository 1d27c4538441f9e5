import type { Command } from 'commander'
import { inEnglish } from '#core/messages/translator'
import { counted } from '../counted'
import { type JsonOptions, jsonOption } from '../options'
import { encodingOption, openWorkingRecord } from '../record-options'
import { report } from '../terminal'

export function addConvertCommand(program: Command): void {
  program
    .command('convert')
    .description('write any readable record as UTF-8 SGF, with every game in it')
    .argument('<file>', 'an SGF, GIB, NGF or UGF record')
    .requiredOption('-o, --output <file>', 'the SGF file to write')
    .addOption(encodingOption())
    .addOption(jsonOption())
    .action(async (file: string, options: JsonOptions & { output: string }) => {
      const record = await openWorkingRecord(file, options)
      await record.save()
      const { games, warnings } = record.opened
      const { output } = options
      report(
        options,
        { output, games: games.length, warnings: warnings.map(inEnglish) },
        () => `Wrote ${counted(games.length, 'game')} to ${output}.`,
      )
    })
}
