// Builds the addon and the bundles, each only if its sources have changed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../src-main/paths'
import { digestOf } from '../src-main/setup/digest'
import {
  ADDON_FILE,
  CUDA_LIBRARY_FILE,
  CUDA_SOURCES,
  compileAddon,
  compileCudaLibrary,
  nativeFolder,
  nativeSources,
} from '../src-main/setup/native-build'
import { runStep, say } from '../src-main/setup/programs'

const BUNDLE_SOURCES = [
  'src-core',
  'src-main',
  'src-renderer',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]

function buildIfChanged(product: string, inputs: readonly string[], build: () => void): void {
  const stamp = `${product}.sources`
  const digest = digestOf(inputs)
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  build()
  if (existsSync(product)) writeFileSync(stamp, digest)
}

export function bundle(): void {
  buildIfChanged(join(PACKAGE_ROOT, 'out/main/cli.js'), BUNDLE_SOURCES, () => {
    say('bundling the app')
    const script = join(PACKAGE_ROOT, 'node_modules/electron-vite/bin/electron-vite.js')
    runStep('Bundling', process.execPath, [script, 'build'], { cwd: PACKAGE_ROOT })
  })
}

export function build(): void {
  const folder = nativeFolder()
  buildIfChanged(join(folder, ADDON_FILE), nativeSources(), () => compileAddon(folder))
  buildIfChanged(join(folder, CUDA_LIBRARY_FILE), CUDA_SOURCES, () => compileCudaLibrary(folder))
  bundle()
}
