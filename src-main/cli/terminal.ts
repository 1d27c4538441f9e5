// Results go to stdout, and everything else to stderr.
import { SingleBar } from 'cli-progress'
import Table from 'cli-table3'
import type { Job } from '#core/jobs/job'
import type { Words } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import type { Progress } from '#core/progress'
import { formatDuration } from '#core/wording'

/** A record's text must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ')

let isBarShown = false

/** A progress bar gives way to a line, and comes back below it. */
function write(stream: NodeJS.WriteStream, text: string): void {
  if (isBarShown) process.stderr.write('\r\x1b[K')
  stream.write(text)
}

export function print(text: string): void {
  write(process.stdout, `${printable(text)}\n`)
}

export function tell(words: Words): void {
  write(process.stderr, `${printable(inEnglish(words))}\n`)
}

export function warn(words: Words): void {
  tell(`Warning: ${inEnglish(words)}`)
}

/** One JSON document with --json, and otherwise the text for people. */
export function report(options: { json?: boolean }, data: object, describe: () => string): void {
  if (options.json) process.stdout.write(`${JSON.stringify(data, null, 2)}\n`)
  else print(describe())
}

const BORDERS = [
  'top',
  'top-mid',
  'top-left',
  'top-right',
  'bottom',
  'bottom-mid',
  'bottom-left',
  'bottom-right',
  'left',
  'left-mid',
  'mid',
  'mid-mid',
  'right',
  'right-mid',
]

/** `aligns` has a letter per column: l or r. */
export function table(aligns: string, rows: readonly (readonly (Words | number)[])[]): string {
  const layout = new Table({
    chars: { ...Object.fromEntries(BORDERS.map((name) => [name, ''])), middle: '  ' },
    colAligns: Array.from(aligns, (letter) => (letter === 'r' ? 'right' : 'left')),
    style: { 'padding-left': 0, 'padding-right': 0, head: [], border: [], compact: true },
  })
  for (const row of rows)
    layout.push(
      row.map((cell) => printable(typeof cell === 'number' ? String(cell) : inEnglish(cell))),
    )
  return layout.toString().replace(/ +$/gm, '')
}

export type ShowProgress = (share: number, detail: string, secondsLeft?: number) => void

/** Shows a bar while `work` runs, if stderr is a terminal. */
export async function withProgress<T>(work: (show: ShowProgress) => Promise<T>): Promise<T> {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {detail}',
    barsize: 24,
    clearOnComplete: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    linewrap: true,
    forceRedraw: true,
  })
  bar.start(1, 0, { detail: '' })
  isBarShown = process.stderr.isTTY
  try {
    return await work((share, detail, secondsLeft) => {
      const left =
        secondsLeft === undefined ? '' : `, ${inEnglish(formatDuration(secondsLeft))} left`
      bar.update(Math.min(share, 1), { detail: printable(detail) + left })
    })
  } finally {
    isBarShown = false
    bar.stop()
  }
}

/** Runs a job under a progress bar, with the words that `describe` finds for its progress. */
export function runJob<Result>(
  job: Job<Result>,
  signal: AbortSignal,
  describe: (progress: Progress) => string,
): Promise<Result> {
  return withProgress((show) =>
    job({
      signal,
      report: (progress) => show(progress.share ?? 0, describe(progress), progress.secondsLeft),
    }),
  )
}

export const EXIT = { failed: 1, usage: 2, interrupted: 130 } as const

/** `timeout` and `npx` pass a signal on to a process that has just had it from its group. */
const ECHO_MILLISECONDS = 500

/** The first Ctrl+C asks the work to stop and save. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  let stoppedAt = Infinity
  const stop = (): void => {
    stoppedAt = Math.min(stoppedAt, performance.now())
    process.exitCode = EXIT.interrupted
    controller.abort()
  }
  const interrupt = (): void =>
    performance.now() - stoppedAt > ECHO_MILLISECONDS ? process.exit(EXIT.interrupted) : stop()
  // After a hang-up nobody is there to be impatient.
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt).on('SIGHUP', stop)
  return controller.signal
}
