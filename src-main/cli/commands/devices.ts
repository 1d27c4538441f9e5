import type { Command } from 'commander'
import { counted } from '#core/wording'
import { CUDA, describeCpu } from '../../engine/devices'
import { type JsonOptions, jsonOption } from '../options'
import { report, table } from '../terminal'

export function addDevicesCommand(program: Command): void {
  program
    .command('devices')
    .description('show what the engine can compute on')
    .addOption(jsonOption())
    .action((options: JsonOptions) => {
      const cpu = describeCpu()
      report(options, { cpu, cuda: CUDA }, () =>
        table('ll', [
          ['CPU', `${counted(cpu.threads, 'thread')}, ${cpu.simd} kernel`],
          ['CUDA', `not available: ${CUDA.reason}`],
        ]),
      )
    })
}
