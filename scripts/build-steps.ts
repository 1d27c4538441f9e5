// Builds the addon and the bundles, each only if its sources have changed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../src-main/paths'
import { digestOf } from '../src-main/setup/digest'
import {
  ADDON_FILE,
  CUDA_LIBRARY_FILE,
  CUDA_SOURCES,
  compileCudaLibrary,
  compilingStep,
  explainCompiling,
  nativeFolder,
  nativeSources,
  prepareToCompile,
} from '../src-main/setup/native-build'
import { runStepAside, say } from '../src-main/setup/programs'

const BUNDLE_SOURCES = [
  'src-core',
  'src-main',
  'src-renderer',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]

async function buildIfChanged(
  product: string,
  inputs: readonly string[],
  build: () => Promise<void> | void,
): Promise<void> {
  const stamp = `${product}.sources`
  const digest = digestOf(inputs)
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  await build()
  if (existsSync(product)) writeFileSync(stamp, digest)
}

export function bundle(): Promise<void> {
  return buildIfChanged(join(PACKAGE_ROOT, 'out/main/cli.js'), BUNDLE_SOURCES, () => {
    say('bundling the app')
    const script = join(PACKAGE_ROOT, 'node_modules/electron-vite/bin/electron-vite.js')
    return runStepAside('Bundling', process.execPath, [script, 'build'], { cwd: PACKAGE_ROOT })
  })
}

/** `laterPackages` are Debian's, and are asked for along with the compiler if that is missing. */
export async function build(laterPackages: readonly string[] = []): Promise<void> {
  const folder = nativeFolder()
  await buildIfChanged(join(folder, ADDON_FILE), nativeSources(), () => {
    prepareToCompile(laterPackages)
    return runStepAside(...compilingStep(folder)).catch(explainCompiling)
  })
  await buildIfChanged(join(folder, CUDA_LIBRARY_FILE), CUDA_SOURCES, () =>
    compileCudaLibrary(folder),
  )
  await bundle()
}
