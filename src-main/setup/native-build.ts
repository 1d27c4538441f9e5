// Compiles the engine, and knows where it is. A checkout builds it in place, and a packaged app
// brings it along. An npm package builds it at first use, in the user's cache: npm may not have been
// allowed to run install scripts, and its folder may not be writable.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { errorText, required } from '#core/errors'
import { CACHE_FOLDER, INSTALLATION, PACKAGE_ROOT, resolveModule } from '../paths'
import { digestOf } from './digest'
import { outputOf, runStep, say } from './programs'
import { BUILD_TOOLS, ensureInstalled } from './system-packages'

export const ADDON_FILE = 'build/Release/yomi.node'
/** Where node-gyp leaves the addon's objects. */
export const OBJECTS_FOLDER = 'build/Release/obj.target/yomi'
export const CUDA_LIBRARY_FILE = 'build/libyomi_cuda.so'

const inNative = (names: string): string[] => names.split(' ').map((name) => `native/${name}`)
export const CUDA_SOURCES = inNative('cuda device evaluation go network playout trial')

/** A packaged app has none of them. */
export function nativeSources(): string[] {
  const settings = readFileSync(join(PACKAGE_ROOT, 'native/library.conf'), 'utf8')
  const folders = required(/^folders='(.*)'/m.exec(settings)?.[1], "The library's list of folders")
  return inNative(
    `binding.gyp has-openmp.js library.conf library.js package.json addon cuda ${folders}`,
  )
}

/** Lets binding.gyp find node-addon-api from a copy of the sources. */
export const buildEnvironment = (): NodeJS.ProcessEnv => ({
  ...process.env,
  NODE_PATH: dirname(dirname(resolveModule('node-addon-api'))),
})

/** Makes `root`/native a copy of the sources. */
export function copyNativeSources(root: string): string {
  for (const path of nativeSources())
    cpSync(join(PACKAGE_ROOT, path), join(root, path), { recursive: true })
  return join(root, 'native')
}

/** Most installations of Node.js bring their headers, and node-gyp would download them all the same. */
function localHeaders(): string[] {
  const prefix = dirname(dirname(process.execPath))
  return existsSync(join(prefix, 'include/node/common.gypi')) ? [`--nodedir=${prefix}`] : []
}

export function compileAddon(folder: string): void {
  ensureInstalled([BUILD_TOOLS])
  say('compiling the engine, which takes about a minute the first time')
  const args = [
    resolveModule('node-gyp/bin/node-gyp.js'),
    'configure',
    'build',
    '-C',
    folder,
    '-j',
    'max',
  ]
  runStep('Compiling the engine', process.execPath, [...args, ...localHeaders()], {
    env: buildEnvironment(),
  })
}

/** Yomi works without it, so a toolkit that is missing or fails doesn't stop the set-up. */
export function compileCudaLibrary(folder: string): void {
  if (process.platform !== 'linux' || outputOf('nvcc', ['--version']) === undefined) return
  say('compiling the CUDA kernels')
  const library = join(folder, CUDA_LIBRARY_FILE)
  rmSync(library, { force: true })
  try {
    runStep('Compiling the CUDA kernels', 'sh', [join(folder, 'cuda/build.sh'), library])
  } catch (error) {
    say(`${errorText(error)}\nGoing on without the GPU.`)
  }
}

let found: string | undefined

/** The folder that holds `ADDON_FILE`, once it is built. */
export function nativeFolder(): string {
  if (INSTALLATION === 'checkout') return join(PACKAGE_ROOT, 'native')
  if (INSTALLATION === 'packaged app') return join(`${PACKAGE_ROOT}.unpacked`, 'native')
  return (found ??= join(
    CACHE_FOLDER,
    `engine-${process.arch}-${digestOf(nativeSources()).slice(0, 12)}`,
  ))
}

/** It is built aside and then moved, so that two first runs at once can't spoil each other's. */
export function buildAtFirstUse(): void {
  if (INSTALLATION !== 'npm package' || existsSync(nativeFolder())) return
  mkdirSync(CACHE_FOLDER, { recursive: true })
  const scratch = mkdtempSync(join(CACHE_FOLDER, 'building-'))
  try {
    const folder = copyNativeSources(scratch)
    compileAddon(folder)
    // The kernels take longer than all the rest, so they are built only where there is a GPU.
    if (outputOf('nvidia-smi', ['-L']) !== undefined) compileCudaLibrary(folder)
    if (!existsSync(nativeFolder())) renameSync(folder, nativeFolder())
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
