// The `yomi` command. docs/command-line.md describes it.
import { Command, CommanderError } from 'commander'
import { messageOf } from '#core/errors'
import { VERSION } from '#core/version'
import { errorCode } from '../files/file-errors'
import { addPlayoutsBenchmark } from './bench/playouts'
import { addScalingBenchmark } from './bench/scaling'
import { addSolverBenchmark } from './bench/solver'
import { addSuiteBenchmark } from './bench/suite'
import { addAnalyzeCommand } from './commands/analyze'
import { addConvertCommand } from './commands/convert'
import { addDevicesCommand } from './commands/devices'
import { addEnginesCommand } from './commands/engines'
import { addExportCommand } from './commands/export'
import { addGtpCommand } from './commands/gtp'
import { addInfoCommand } from './commands/info'
import { addMatchCommand } from './commands/match'
import { addReviewCommand } from './commands/review'
import { addRolloutCommand } from './commands/rollout'
import { addSolveCommand } from './commands/solve'
import { addWindowCommand } from './commands/window'
import { addWorkerCommand } from './commands/worker'
import { EXIT, tell } from './terminal'

function buildProgram(): Command {
  const program = new Command('yomi')
    .description('A workbench for analysing games of Go. Without a command, it opens the window.')
    .version(VERSION)
    .helpCommand(true)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()
  addWindowCommand(program)
  addInfoCommand(program)
  addConvertCommand(program)
  addAnalyzeCommand(program)
  addRolloutCommand(program)
  addReviewCommand(program)
  addSolveCommand(program)
  addExportCommand(program)
  addEnginesCommand(program)
  addWorkerCommand(program)
  addGtpCommand(program)
  addMatchCommand(program)
  const bench = program.command('bench').description("measure the engine's speed")
  addPlayoutsBenchmark(bench)
  addScalingBenchmark(bench)
  addSuiteBenchmark(bench)
  addSolverBenchmark(bench)
  addDevicesCommand(program)
  return program
}

// A reader such as `head` may leave early. The work, and its saving, still finish.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error
})

try {
  await buildProgram().parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage
  } else {
    tell(messageOf(error))
    process.exitCode = EXIT.failed
  }
}
