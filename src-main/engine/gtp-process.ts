// Another program that speaks GTP.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { splitCommand } from '#core/engine/command-line'
import { UserError, messageOf } from '#core/errors'
import { type GtpPlayer, PlayerFailure } from '#core/match/referee'

const LONGEST_RESPONSE = 1 << 20
const LOG_CHARS = 400
const QUIT_MILLISECONDS = 2000

export class GtpProcess implements GtpPlayer {
  private output = ''
  private log = ''
  private failure: string | undefined
  private isTimeout = false
  private wake: (() => void) | undefined
  private readonly closed: Promise<void>

  private constructor(private readonly child: ChildProcessWithoutNullStreams) {
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.output.length > LONGEST_RESPONSE) return this.fail('flooded its output')
      this.output += text.replaceAll('\r', '')
      this.wake?.()
    })
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (this.log = (this.log + text).slice(-LOG_CHARS)))
    // A broken pipe means that the program has ended, which is reported below.
    child.stdin.on('error', () => undefined)
    this.closed = new Promise((resolve) => child.on('exit', () => resolve()))
    child.on('close', (code, signal) => {
      const lastWords = this.log.trim().split('\n').at(-1)
      this.fail(`ended with ${signal ?? `code ${code}`}${lastWords ? ` (${lastWords})` : ''}`)
    })
  }

  static async start(command: string): Promise<GtpProcess> {
    const [program, ...args] = splitCommand(command)
    const child = spawn(program, args)
    await once(child, 'spawn').catch((error: unknown) => {
      throw new UserError(`Can't start "${command}": ${messageOf(error)}`)
    })
    return new GtpProcess(child)
  }

  async ask(command: string, seconds: number): Promise<{ isSuccess: boolean; text: string }> {
    this.child.stdin.write(`${command}\n`)
    const timer = setTimeout(() => this.fail(`took over ${seconds} s`, true), seconds * 1000)
    try {
      for (;;) {
        // Some programs print a banner before their first response.
        const response = /^([=?])\d*([^]*?)\n\n/m.exec(this.output)
        if (response) {
          this.output = this.output.slice(response.index + response[0].length)
          return { isSuccess: response[1] === '=', text: response[2]?.trim() ?? '' }
        }
        if (this.failure !== undefined) throw new PlayerFailure(this, this.failure, this.isTimeout)
        await new Promise<void>((resolve) => (this.wake = resolve))
      }
    } finally {
      clearTimeout(timer)
    }
  }

  async quit(): Promise<void> {
    this.child.stdin.end('quit\n')
    const timer = setTimeout(() => this.kill(), QUIT_MILLISECONDS)
    await this.closed
    clearTimeout(timer)
    // The program's own children may hold its pipes open, and with them this process.
    this.child.stdout.destroy()
    this.child.stderr.destroy()
  }

  kill(): void {
    this.fail('was stopped')
  }

  private fail(reason: string, isTimeout = false): void {
    if (this.failure !== undefined) return
    this.failure = reason
    this.isTimeout = isTimeout
    this.child.kill('SIGKILL')
    this.wake?.()
  }
}
