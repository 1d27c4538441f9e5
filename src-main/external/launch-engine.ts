import type { Engine } from '#core/engine/engine'
import { splitCommand } from '#core/external/command-line'
import { ExternalEngine } from '#core/external/external-engine'
import { greet } from '#core/external/greeting'
import type { LaunchedEngine } from '#core/workbench/engine-roster'
import { EngineProcess, type ProcessOptions } from './engine-process'

export function launchEngine(
  command: string,
  builtIn: Engine,
  options: ProcessOptions = {},
): LaunchedEngine {
  const program = new EngineProcess(command, options)
  const ready = greet(program, splitCommand(command)).then(
    (speaker) => new ExternalEngine(speaker, builtIn),
  )
  ready.catch(() => program.kill())
  return { program, ready }
}
