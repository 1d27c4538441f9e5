// Makes a working KataGo command out of its program and a network.
import { execFile } from 'node:child_process'
import { constants, existsSync } from 'node:fs'
import { access, mkdir } from 'node:fs/promises'
import { delimiter, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { UserError } from '#core/errors'
import { joinCommand } from '#core/external/command-line'
import { message } from '#core/messages/message'
import { allThreads } from '../engine/built-in-engine'
import { writeAtomically } from '../files/atomic-write'

const VERSION_MILLISECONDS = 10_000
/** A desktop session's PATH often lacks these. */
const USUAL_FOLDERS = ['/usr/local/bin', '/usr/games', '/opt/homebrew/bin']

export async function findKataGo(): Promise<string | undefined> {
  const name = process.platform === 'win32' ? 'katago.exe' : 'katago'
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...USUAL_FOLDERS]
  for (const path of folders.map((folder) => resolve(folder, name))) {
    if (
      await access(path, constants.X_OK).then(
        () => true,
        () => false,
      )
    )
      return path
  }
  return undefined
}

/** A program that fails here fails again at its start, where its words are shown. */
async function runsOnCpu(program: string): Promise<boolean> {
  const asked = promisify(execFile)(program, ['version'], { timeout: VERSION_MILLISECONDS })
  return /eigen/i.test(await asked.then(({ stdout }) => stdout).catch(() => ''))
}

/** At least two positions at once, so that live analysis and a review don't wait for each other. */
function configFor(isOnCpu: boolean): string {
  const cores = allThreads()
  const settings = isOnCpu
    ? {
        numAnalysisThreads: Math.min(Math.max(cores, 2), 4),
        numSearchThreadsPerAnalysisThread: cores,
        numEigenThreadsPerModel: cores,
        nnMaxBatchSize: 2,
        nnCacheSizePowerOfTwo: 17,
      }
    : {
        numAnalysisThreads: 4,
        numSearchThreadsPerAnalysisThread: 12,
        nnMaxBatchSize: 48,
        nnCacheSizePowerOfTwo: 20,
      }
  const lines = Object.entries(settings).map(([key, value]) => `${key} = ${value}\n`)
  return `# Written by Yomi, which keeps your changes. Delete it and set up again to start over.\n${lines.join('')}`
}

/** Writes a config into `folder`, unless there is one, and returns the command. */
export async function setUpKataGo(
  program: string,
  network: string,
  folder: string,
): Promise<string> {
  if (!existsSync(network)) throw new UserError(message('engine.no-network-file', { network }))
  const isOnCpu = await runsOnCpu(program)
  const config = join(folder, `katago-${isOnCpu ? 'cpu' : 'gpu'}.cfg`)
  await mkdir(folder, { recursive: true })
  if (!existsSync(config)) await writeAtomically(config, configFor(isOnCpu))
  const paths = ['-config', resolve(config), '-model', resolve(network)]
  return joinCommand([program, 'analysis', ...paths, '-quit-without-waiting'])
}
