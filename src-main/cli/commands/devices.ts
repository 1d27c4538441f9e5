import type { Command } from 'commander'
import { counted } from '#core/wording'
import { describeCpu } from '../../engine/devices'
import { engine } from '../engine'
import { type JsonOptions, jsonOption } from '../options'
import { report, table } from '../terminal'

export function addDevicesCommand(program: Command): void {
  program
    .command('devices')
    .description('show what the engine can compute on')
    .addOption(jsonOption())
    .action(async (options: JsonOptions) => {
      const cuda = await engine.gpu.status()
      const cpu = describeCpu()
      report(options, { cpu, cuda }, () =>
        table('ll', [
          [
            'CPU',
            `${counted(cpu.threads, 'thread')}, ${cpu.simd} kernel${cpu.openmp ? '' : ', built without OpenMP'}`,
          ],
          ['CUDA', cuda.name ?? `not available: ${cuda.reason}`],
        ]),
      )
    })
}
