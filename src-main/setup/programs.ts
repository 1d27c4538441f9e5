import { type SpawnSyncOptions, spawnSync } from 'node:child_process'
import { UserError } from '#core/errors'

export const isRoot = (): boolean => process.getuid?.() === 0

export function say(message: string): void {
  process.stderr.write(`yomi: ${message}\n`)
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
  what: string,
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
  throw new UserError(`${what} failed:\n${error?.message ?? `${stdout}${stderr}`.slice(-4000)}`)
}
