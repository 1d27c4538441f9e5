// Electron's own download, by its own library. Its installer alone would show no progress, hide the
// cause of a failure and pass by a proxy, so that only unpacks what this has put in its cache.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as z from 'zod'
import { UserError, errorClause } from '#core/errors'
import { type Words, message } from '#core/messages/message'
import { withProxyAgent } from '../proxy-agent'
import { runStepAside } from './programs'

type Library = typeof import('@electron/get')

function reasonFor(error: unknown): Words {
  const { cause, response } = error as { cause?: unknown; response?: Response }
  if (response) return message('download.refused', { status: String(response.status) })
  if (/checksum.*did not match/i.test(errorClause(error))) return message('download.wrong-checksum')
  return errorClause(cause ?? error) || errorClause(error)
}

/** `folder` is the electron package's. Throws a UserError that names the cause. */
export async function downloadElectron(
  folder: string,
  onProgress: (share: number) => void,
): Promise<void> {
  const installer = join(folder, 'install.js')
  const read = (name: string): unknown => JSON.parse(readFileSync(join(folder, name), 'utf8'))
  const library = pathToFileURL(createRequire(installer).resolve('@electron/get'))
  const { downloadArtifact } = (await import(library.href)) as Library
  const cacheRoot = process.env.electron_config_cache
  await withProxyAgent((dispatcher) =>
    downloadArtifact({
      artifactName: 'electron',
      version: z.object({ version: z.string() }).parse(read('package.json')).version,
      checksums: z.record(z.string(), z.string()).parse(read('checksums.json')),
      ...(cacheRoot && { cacheRoot }),
      downloadOptions: {
        dispatcher,
        quiet: true,
        getProgressCallback: ({ percent }: { percent: number }) => onProgress(percent),
      },
    }),
  ).catch((error: unknown) => {
    const words = message('setup.electron-failed', { reason: reasonFor(error) })
    throw new UserError(words, { cause: error })
  })
  await runStepAside(message('setup.step.unpack'), process.execPath, [installer], {
    env: { ...process.env, ELECTRON_GET_USE_PROXY: '1' },
  })
}
