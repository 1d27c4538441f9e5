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
  symlinkSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError, errorText, errorWords, required } from '#core/errors'
import { message } from '#core/messages/message'
import { CACHE_FOLDER, INSTALLATION, PACKAGE_ROOT, resolveModule } from '../paths'
import { digestOf } from './digest'
import { type Step, outputOf, runStep, say } from './programs'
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

/** Makes `root`/native a copy of the sources, with node-addon-api where a checkout has it. */
export function copyNativeSources(root: string): string {
  for (const path of nativeSources())
    cpSync(join(PACKAGE_ROOT, path), join(root, path), { recursive: true })
  const headers = dirname(resolveModule('node-addon-api'))
  cpSync(headers, join(root, 'node_modules/node-addon-api'), { recursive: true })
  return join(root, 'native')
}

/**
 * Most installations of Node.js bring their headers, and node-gyp would download them all the same.
 * They are reached by a relative link, since gyp doesn't quote a path with a space in it.
 */
function localHeaders(folder: string): string[] {
  const headers = join(dirname(dirname(process.execPath)), 'include/node')
  if (process.platform === 'win32' || !existsSync(join(headers, 'common.gypi'))) return []
  const link = join(folder, 'build/node/include/node')
  mkdirSync(dirname(link), { recursive: true })
  rmSync(link, { force: true })
  symlinkSync(headers, link)
  return ['--nodedir=build/node']
}

/** With `targets`, it makes those alone. */
export function compilingStep(folder: string, ...targets: string[]): Step {
  const gyp = [resolveModule('node-gyp/bin/node-gyp.js'), '-C', folder, '-j', 'max']
  const args = [...gyp, ...localHeaders(folder), 'configure', 'build', ...targets]
  return ['Compiling the engine', process.execPath, args]
}

export function prepareToCompile(laterPackages: readonly string[] = []): void {
  ensureInstalled([BUILD_TOOLS], laterPackages)
  say('compiling the engine, which takes about a minute the first time')
}

/** On Windows, nothing has checked for the compiler before. */
export function explainCompiling(error: unknown): never {
  if (process.platform !== 'win32') throw error
  throw new UserError(message('setup.windows-tools', { failure: errorWords(error) }))
}

/**
 * The kernels take longer than all the rest, so they are built only where there is a GPU, or
 * YOMI_CUDA is 1, or they were built before. Unless it is 1, Yomi goes on without them if it must.
 */
export function compileCudaLibrary(folder: string): void {
  const asked = process.env.YOMI_CUDA
  const library = join(folder, CUDA_LIBRARY_FILE)
  const wasBuilt = existsSync(library)
  rmSync(library, { force: true })
  const isWanted = asked ? asked === '1' : wasBuilt || outputOf('nvidia-smi', ['-L']) !== undefined
  if (!isWanted) return
  if (!canCompileCuda()) {
    if (asked) throw new UserError(message('setup.no-nvcc'))
    return
  }
  say('compiling the CUDA kernels')
  try {
    runStep('Compiling the CUDA kernels', 'sh', [join(folder, 'cuda/build.sh'), library])
  } catch (error) {
    if (asked) throw error
    say(`${errorText(error)}\nGoing on without the GPU.`)
  }
}

export const canCompileCuda = (): boolean =>
  process.platform === 'linux' && outputOf('nvcc', ['--version']) !== undefined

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
    prepareToCompile()
    runStep(...compilingStep(folder))
    compileCudaLibrary(folder)
    if (!existsSync(nativeFolder())) renameSync(folder, nativeFolder())
  } catch (error) {
    explainCompiling(error)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
