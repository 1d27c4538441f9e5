// Another program, run without a shell, and kept from harming us by a hang, garbage or a flood.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import { UserError } from '#core/errors'
import type { Breakdown } from '#core/external/breakdown'
import { splitCommand } from '#core/external/command-line'
import { type Allowance, type Connection, EngineFailure } from '#core/external/connection'
import { message } from '#core/messages/message'
import { within } from '#core/waiting'
import { HAS_GROUPS, guard } from './guardian'

const PATIENCE_SECONDS = 60
/** Tuning for a GPU can be silent for minutes, and starts over if it is cut short. */
const START_UP_SECONDS = 900
const QUIT_MILLISECONDS = 2000
const LAST_OUTPUT_MILLISECONDS = 200

/** How much that means nothing may come between two lines that do. A stray line counts extra. */
const MOST_NOISE = 1 << 22
const NOISE_OF_A_LINE = 500
/** Reading rests after each chunk in proportion to its size, which leaves the event loop free. */
const CHARS_A_MILLISECOND = 4000

const LOG_CHARS = 20_000
const LAST_LINES = 6
const LONGEST_LOG_LINE = 400

export interface ProcessOptions {
  /** How long the engine may be silent while it owes an answer, start-up included. */
  readonly patienceSeconds?: number | undefined
  readonly onLog?: () => void
}

interface Waiter {
  timer: NodeJS.Timeout
  readonly allowance: Allowance | undefined
  readonly reject: (failure: EngineFailure) => void
}

export class EngineProcess implements Connection {
  failure: EngineFailure | undefined
  private readonly child: ChildProcessWithoutNullStreams
  private readonly end: () => void
  private readonly exited: Promise<void>
  private readonly waiters = new Set<Waiter>()
  private understand: (line: string) => boolean = () => false
  private hasAnswered = false
  private unfinishedLine = ''
  private logText = ''
  private noise = 0

  constructor(
    command: string,
    private readonly options: ProcessOptions = {},
  ) {
    const [program, ...args] = splitCommand(command)
    if (process.platform === 'win32' && /\.(bat|cmd)$/i.test(program))
      throw new UserError(message('engine.batch-file', { program }))
    const child = (this.child = spawn(program, args, { detached: HAS_GROUPS, windowsHide: true }))
    this.end = guard(child)
    this.read(child.stdout, (text) => this.receive(text))
    this.read(child.stderr, (text) => this.note(text))
    // A broken pipe means that the program has ended, which is reported below.
    child.stdin.on('error', () => undefined)
    child.on('error', (error) => this.fail({ kind: 'unstartable', detail: error.message }))
    const closed = new Promise((resolve) => child.on('close', resolve))
    this.exited = new Promise((resolve) => {
      child.on('error', () => resolve())
      child.on('exit', (code, signal) => {
        // Its own children may hold the pipes open.
        void within(LAST_OUTPUT_MILLISECONDS, closed)
          .then(() =>
            this.fail(
              signal ? { kind: 'signalled', detail: signal } : { kind: 'exited', code: code ?? 0 },
            ),
          )
          .then(resolve)
      })
    })
  }

  /** The last of what it wrote to stderr, and of the output that meant nothing to us. */
  get log(): string[] {
    return this.logText
      .split(/[\r\n]+/)
      .map((line) =>
        line
          .replace(/\p{Cc}/gu, ' ')
          .trim()
          .slice(0, LONGEST_LOG_LINE),
      )
      .filter((line) => line !== '')
  }

  send(line: string): void {
    if (!this.failure) this.child.stdin.write(`${line}\n`)
  }

  listen(understand: (line: string) => boolean): void {
    this.understand = understand
  }

  awaiting<T>(answer: Promise<T>, allowance?: Allowance): Promise<T> {
    return new Promise((resolve, reject) => {
      const waiter = { timer: this.watchdog(allowance), allowance, reject }
      this.waiters.add(waiter)
      answer.then(resolve, reject).finally(() => this.dismiss(waiter))
      if (this.failure) this.rejectWaiters(this.failure)
    })
  }

  /** Lets it end by itself after `farewell`, for a moment. */
  async quit(farewell: string): Promise<void> {
    this.child.stdin.end(`${farewell}\n`)
    await within(QUIT_MILLISECONDS, this.exited)
    await this.kill()
  }

  kill(): Promise<void> {
    this.fail({ kind: 'stopped' })
    return this.exited
  }

  private read(stream: Readable, take: (text: string) => void): void {
    stream.setEncoding('utf8').on('data', (text: string) => {
      take(text)
      if (this.noise + this.unfinishedLine.length >= MOST_NOISE) this.fail({ kind: 'flooded' })
      if (text.length < CHARS_A_MILLISECOND) return
      stream.pause()
      setTimeout(() => stream.resume(), text.length / CHARS_A_MILLISECOND)
    })
  }

  private receive(text: string): void {
    const lines = text.replaceAll('\r', '').split('\n')
    lines[0] = this.unfinishedLine + (lines[0] ?? '')
    this.unfinishedLine = lines.pop() ?? ''
    const strays = lines.filter((line) => {
      if (!this.understand(line)) return true
      this.noise = 0
      this.hasAnswered = true
      return false
    })
    if (strays.length < lines.length) this.rearm()
    this.noise += strays.length * NOISE_OF_A_LINE
    if (strays.some(Boolean)) this.note(`${strays.join('\n')}\n`)
  }

  private note(text: string): void {
    const isFirst = this.logText === ''
    this.noise += text.length
    this.logText = (this.logText + text).slice(-LOG_CHARS)
    if (isFirst && !this.hasAnswered) this.rearm()
    this.options.onLog?.()
  }

  private watchdog(allowance: Allowance | undefined): NodeJS.Timeout {
    const isWarmingUp = allowance === 'start-up' || (!this.hasAnswered && this.logText !== '')
    const patience =
      this.options.patienceSeconds ?? (isWarmingUp ? START_UP_SECONDS : PATIENCE_SECONDS)
    const [kind, seconds] =
      typeof allowance === 'number'
        ? (['slow', allowance] as const)
        : (['silent', patience] as const)
    return setTimeout(() => this.fail({ kind, seconds }), seconds * 1000)
  }

  private rearm(): void {
    for (const waiter of this.waiters) {
      if (typeof waiter.allowance === 'number') continue
      clearTimeout(waiter.timer)
      waiter.timer = this.watchdog(waiter.allowance)
    }
  }

  private dismiss(waiter: Waiter): void {
    clearTimeout(waiter.timer)
    this.waiters.delete(waiter)
  }

  private rejectWaiters(failure: EngineFailure): void {
    for (const waiter of this.waiters) {
      this.dismiss(waiter)
      waiter.reject(failure)
    }
  }

  private fail(breakdown: Breakdown): void {
    if (this.failure) return
    this.failure = new EngineFailure(breakdown, this.log.slice(-LAST_LINES))
    this.end()
    for (const stream of this.child.stdio) stream?.destroy()
    this.rejectWaiters(this.failure)
    this.options.onLog?.()
  }
}
