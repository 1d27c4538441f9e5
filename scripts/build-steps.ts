// Builds the addon and the bundles, each only if its sources have changed.
import { createHash } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf } from '#core/errors'
import { ADDON_PATH, CUDA_LIBRARY_PATH, PACKAGE_ROOT } from '../src-main/paths'
import { outputOf, runStep, say } from '../src-main/setup/programs'
import { BUILD_TOOLS, ensureInstalled } from '../src-main/setup/system-packages'

function digestOf(inputs: readonly string[]): string {
  const hash = createHash('sha256')
  for (const input of inputs.map((path) => join(PACKAGE_ROOT, path))) {
    const names = statSync(input).isDirectory()
      ? readdirSync(input, { recursive: true, encoding: 'utf8' })
      : ['']
    for (const name of names.sort()) {
      const path = join(input, name)
      if (statSync(path).isFile() && !name.endsWith('.test.ts'))
        hash.update(name).update(readFileSync(path))
    }
  }
  return hash.digest('hex')
}

function buildIfChanged(product: string, inputs: readonly string[], build: () => void): void {
  const stamp = `${product}.sources`
  const digest = digestOf(inputs)
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  build()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, digest)
}

function runTool(what: string, script: string, args: readonly string[]): void {
  runStep(what, process.execPath, [join(PACKAGE_ROOT, 'node_modules', script), ...args], {
    cwd: PACKAGE_ROOT,
  })
}

/** Yomi works without it, so a toolkit that can't build it doesn't stop the set-up. */
function buildCudaLibrary(): void {
  if (outputOf('nvcc', ['--version']) === undefined) return
  const inputs = ['cuda', 'device', 'go', 'playout'].map((name) => `native/${name}`)
  try {
    buildIfChanged(CUDA_LIBRARY_PATH, inputs, () => {
      say('compiling the CUDA kernels')
      rmSync(CUDA_LIBRARY_PATH, { force: true })
      runStep('Compiling the CUDA kernels', 'sh', [
        join(PACKAGE_ROOT, 'native/cuda/build.sh'),
        CUDA_LIBRARY_PATH,
      ])
    })
  } catch (error) {
    say(`${messageOf(error)}\nGoing on without the GPU.`)
  }
}

export function build(): void {
  const nativeInputs = [
    'binding.gyp',
    'addon',
    'cuda',
    'device',
    'engine',
    'go',
    'network',
    'parallel',
    'playout',
    'search',
    'solver',
  ]
  buildIfChanged(
    ADDON_PATH,
    nativeInputs.map((name) => `native/${name}`),
    () => {
      ensureInstalled([BUILD_TOOLS])
      say('compiling the engine, which takes about a minute the first time')
      runTool('Compiling the engine', 'node-gyp/bin/node-gyp.js', [
        'configure',
        'build',
        '-C',
        'native',
        '-j',
        'max',
      ])
    },
  )

  buildCudaLibrary()

  const sources = [
    'src-core',
    'src-main',
    'src-renderer',
    'electron.vite.config.ts',
    'package.json',
    'package-lock.json',
  ]
  buildIfChanged(join(PACKAGE_ROOT, 'out/main/cli.js'), sources, () => {
    say('bundling the app')
    runTool('Bundling', 'electron-vite/bin/electron-vite.js', ['build'])
  })
}
