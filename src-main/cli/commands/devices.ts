import type { Command } from 'commander'
import { inEnglish } from '#core/messages/translator'
import { describeCpu } from '../../engine/devices'
import { counted } from '../counted'
import { engine } from '../engine'
import { type JsonOptions, jsonOption } from '../options'
import { report, table } from '../terminal'

export function addDevicesCommand(program: Command): void {
  program
    .command('devices')
    .description('show what the engine can compute on')
    .addOption(jsonOption())
    .action(async (options: JsonOptions) => {
      const status = await engine.gpu.status()
      const cuda = { ...status, reason: status.reason && inEnglish(status.reason) }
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
