import { type SpawnSyncOptions, spawnSync } from 'node:child_process'
import { UserError } from '#core/errors'
import { type Words, message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'

export const isRoot = (): boolean => process.getuid?.() === 0

export function say(words: Words): void {
  process.stderr.write(`yomi: ${inEnglish(words)}\n`)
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

/** Runs a step quietly, and shows the end of its output only if it fails. */
export function runStep(
  what: Words,
  program: string,
  args: readonly string[],
  options: SpawnSyncOptions = {},
): void {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    ...options,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  })
  if (status === 0) return
  throw new UserError(
    message('setup.step-failed', {
      step: what,
      output: error?.message ?? `${stdout}${stderr}`.slice(-4000),
    }),
  )
}
