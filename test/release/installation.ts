// A built Yomi, reached only through its command line, so that these tests outlive any refactoring.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const CHECKOUT = join(import.meta.dirname, '../..')
export const RELEASED = join(CHECKOUT, 'test/fixtures/release-0.1')

export const releasedText = (name: string) => readFileSync(join(RELEASED, name), 'utf8')
export const releasedJson = <T>(name: string): T => JSON.parse(releasedText(name))

/** Runs in `folder`, and keeps its settings in `folder/Yomi`, away from the user's own. */
export class Installation {
  private readonly script: string

  constructor(
    readonly folder: string,
    checkout = CHECKOUT,
  ) {
    this.script = join(checkout, 'bin/yomi.js')
  }

  path(name: string) {
    return join(this.folder, name)
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8')
  }

  /** Words in double quotes are one argument, and `$YOMI` in one is the command that starts this Yomi. */
  start(commandLine: string) {
    const args = [...commandLine.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted = word]) =>
      quoted.replace('$YOMI', `"${process.execPath}" "${this.script}"`),
    )
    const env = { ...process.env, XDG_CONFIG_HOME: this.folder, YOMI_QUEUE: undefined }
    const child = spawn(process.execPath, [this.script, ...args], { cwd: this.folder, env })
    const output = { stdout: '', stderr: '' }
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
    const finished = once(child, 'close').then(([code]) => ({ code: code as number, ...output }))
    return { child, output, finished }
  }

  run(commandLine: string, input = '') {
    const { child, finished } = this.start(commandLine)
    child.stdin.end(input)
    return finished
  }

  async json(commandLine: string) {
    const { code, stdout, stderr } = await this.run(`${commandLine} --json`)
    if (code !== 0) throw new Error(`"yomi ${commandLine}" exited with ${code}: ${stderr}`)
    return { data: JSON.parse(stdout), stderr }
  }
}
