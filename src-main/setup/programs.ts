import { type SpawnSyncOptions, execFile, spawnSync } from 'node:child_process'
import { UserError } from '#core/errors'
import { type Words, message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import { tell } from '../cli/terminal'

export const isRoot = (): boolean => process.getuid?.() === 0

export function say(words: Words): void {
  tell(`yomi: ${inEnglish(words)}`)
}

/** What a program prints, or nothing if it is missing or fails. */
export function outputOf(
  program: string,
  args: readonly string[],
  options: SpawnSyncOptions = {},
): string | undefined {
  const { status, stdout } = spawnSync(program, args, { ...options, encoding: 'utf8' })
  return status === 0 ? stdout : undefined
}

/** For a line that the user will paste into a shell. */
export const quotedForShell = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`

export type Step = [what: Words, program: string, args: readonly string[], options?: StepOptions]
type StepOptions = Pick<SpawnSyncOptions, 'cwd' | 'env' | 'shell' | 'timeout'>

const CAPTURED = { encoding: 'utf8', maxBuffer: 1 << 26 } as const

const stepFailure = (step: Words, output: string): UserError =>
  new UserError(message('setup.step-failed', { step, output: output.slice(-4000) }))

/** Runs a step quietly, and shows the end of its output only if it fails. */
export function runStep(...[what, program, args, options]: Step): void {
  const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, ...CAPTURED })
  if (status !== 0) throw stepFailure(what, error?.message ?? stdout + stderr)
}

/** The same, while other work goes on. */
export function runStepAside(...[what, program, args, options]: Step): Promise<void> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { ...options, ...CAPTURED }, (error, stdout, stderr) =>
      error ? reject(stepFailure(what, stdout + stderr || error.message)) : resolve(),
    )
  })
}
