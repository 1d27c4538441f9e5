// The real programs that tests run: the built `yomi` command and GNU Go.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { GtpProcess } from '../../src-main/external/gtp-process'
import { PACKAGE_ROOT } from '../../src-main/paths'

export const YOMI = join(PACKAGE_ROOT, 'bin/yomi.js')
export const FIXTURES = join(PACKAGE_ROOT, 'test/fixtures')
export const SUPPORT = join(PACKAGE_ROOT, 'test/support')
export const SIMULATED_GPU = join(PACKAGE_ROOT, 'native/out/release/libsimulated.so')
export const GNU_GO = existsSync('/usr/games/gnugo') ? '/usr/games/gnugo' : 'gnugo'

export const nodeCommand = (script: string, flags = '') =>
  `"${process.execPath}" "${script}" ${flags}`

export function startProgram(program: string, args: string[], options: { cwd?: string } = {}) {
  const child = spawn(program, args, options)
  const output = { stdout: '', stderr: '' }
  child.stdout.on('data', (text) => (output.stdout += text))
  child.stderr.on('data', (text) => (output.stderr += text))
  const finished = once(child, 'close').then(([code]) => ({ code: code as number, ...output }))
  return { child, output, finished }
}

export const startYomi = (...args: string[]) => startProgram(process.execPath, [YOMI, ...args])
export const yomi = (...args: string[]) => startYomi(...args).finished

export async function yomiJson(...args: string[]) {
  const { code, stdout, stderr } = await yomi(...args, '--json')
  if (code !== 0) throw new Error(`yomi exited with ${code}: ${stderr}`)
  return JSON.parse(stdout)
}

/** Runs `talk` with a function that sends a GTP command and gives its answer, "?" first if it failed. */
export async function withGtp<T>(
  command: string,
  talk: (ask: (line: string) => Promise<string>) => Promise<T>,
) {
  const engine = await GtpProcess.start(command)
  try {
    return await talk(async (line) => {
      const { isSuccess, text } = await engine.ask(line, 50)
      return isSuccess ? text : `? ${text}`
    })
  } finally {
    await engine.quit()
  }
}

/** A new folder, and the function that removes it. */
export function makeFolder(): [path: (name?: string) => string, remove: () => void] {
  const folder = mkdtempSync(join(tmpdir(), 'yomi-test-'))
  return [
    (name = '') => join(folder, name),
    () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  ]
}

/** The environment that keeps a started Yomi's settings under `folder`. */
export const settingsIn = (folder: string): Record<string, string> => ({
  XDG_CONFIG_HOME: folder,
  APPDATA: folder,
  ...(process.platform === 'darwin' && { HOME: folder }),
})

/** A zombie counts as ended, since a container may have nothing to reap it. */
export function isRunning(pid: string | number) {
  try {
    return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')) && pid !== ''
  } catch {
    return false
  }
}
