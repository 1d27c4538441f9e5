// The `yomi` command. docs/command-line.md describes it.
import { Command, CommanderError } from 'commander'
import { errorWords } from '#core/errors'
import { message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import { VERSION } from '#core/version'
import { describeInstallation } from '../about'
import { ErrorLog } from '../files/error-log'
import { errorCode } from '../files/file-errors'
import { settingsFolder } from '../paths'
import { addPlayoutsBenchmark } from './bench/playouts'
import { addScalingBenchmark } from './bench/scaling'
import { addSolverBenchmark } from './bench/solver'
import { addSuiteBenchmark } from './bench/suite'
import { addAnalyzeCommand } from './commands/analyze'
import { addCompareCommand } from './commands/compare'
import { addConvertCommand } from './commands/convert'
import { addDevicesCommand } from './commands/devices'
import { addEnginesCommand } from './commands/engines'
import { addEvaluateCommand } from './commands/evaluate'
import { addExportCommand } from './commands/export'
import { addFetchCommand } from './commands/fetch'
import { addGtpCommand } from './commands/gtp'
import { addInfoCommand } from './commands/info'
import { addLibraryCommand } from './commands/library'
import { addMatchCommand } from './commands/match'
import { addModelsCommand } from './commands/models'
import { addReviewCommand } from './commands/review'
import { addRolloutCommand } from './commands/rollout'
import { addScoreCommand } from './commands/score'
import { addSolveCommand } from './commands/solve'
import { addWindowCommand } from './commands/window'
import { addWorkerCommand } from './commands/worker'
import { EXIT, print, tell } from './terminal'

const log = new ErrorLog(settingsFolder())

function buildProgram(): Command {
  const program = new Command('yomi')
    .description('A workbench for analysing games of Go. Without a command, it opens the window.')
    .option('-V, --version', 'the version on one line, and then what a bug report needs')
    .on('option:version', () => {
      print(`${VERSION}\n${inEnglish(describeInstallation(log.path))}`)
      throw new CommanderError(0, 'commander.version', VERSION)
    })
    .helpCommand(true)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()
  addWindowCommand(program)
  addInfoCommand(program)
  addConvertCommand(program)
  addAnalyzeCommand(program)
  addEvaluateCommand(program)
  addCompareCommand(program)
  addRolloutCommand(program)
  addReviewCommand(program)
  addLibraryCommand(program)
  addFetchCommand(program)
  addScoreCommand(program)
  addSolveCommand(program)
  addExportCommand(program)
  addModelsCommand(program)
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

// A reader such as `head` may leave early, or the terminal close. The work, and its saving, still finish.
process.stderr.on('error', () => undefined)
process.stdout.on('error', (error) => {
  if (['EPIPE', 'EIO'].includes(errorCode(error) ?? '') || process.exitCode === EXIT.failed) return
  tell(message('cli.cannot-print', { reason: errorWords(error) }))
  process.exitCode = EXIT.failed
})

process.on('uncaughtException', (error) => {
  tell(log.explain(error))
  process.exit(EXIT.failed)
})

try {
  // Left to itself, commander would take the packaged command for a window's.
  await buildProgram().parseAsync(process.argv, { from: 'node' })
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage
  } else {
    tell(log.explain(error))
    process.exitCode = EXIT.failed
  }
}
