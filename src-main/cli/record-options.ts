// The flags that say which record a command works on.
import { type Command, Option } from 'commander'
import { type RecordOptions, WorkingRecord } from '../files/working-record'
import { integer } from './options'
import { warn } from './terminal'

export const RECORD_ARGUMENT = 'an SGF, GIB, NGF or UGF record, or a zip of them'

export const encodingOption = (): Option =>
  new Option(
    '--encoding <name>',
    'read the file in this encoding, such as GBK, Shift_JIS or EUC-KR',
  )

export function addRecordOptions(command: Command): Command {
  return command
    .argument('<file>', RECORD_ARGUMENT)
    .option('--game <n>', 'which game of a collection (default: 1)', integer(1))
    .addOption(encodingOption())
}

export function openWorkingRecord(path: string, options: RecordOptions): Promise<WorkingRecord> {
  return WorkingRecord.open(path, options, warn)
}
