// Lays out what goes into the app: the bundles, the run-time packages, and the engine built for it.
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { rebuild } from '@electron/rebuild'
import manifest from '../../package.json'
import { STARTER, fileNameOf } from '../../src-main/networks/catalogue'
import { PACKAGE_ROOT } from '../../src-main/paths'
import {
  ADDON_FILE,
  CUDA_LIBRARY_FILE,
  copyNativeSources,
  nativeFolder,
} from '../../src-main/setup/native-build'
import { outputOf, runStep, say } from '../../src-main/setup/programs'
import { obtainStarter } from '../../src-main/setup/starter-network'

/** An npm package needs these to set itself up. The app is set up, and electron-builder refuses the first. */
const SET_UP_PACKAGES = ['electron', 'node-addon-api', 'node-gyp']

function copyInto(folder: string, file: string): void {
  mkdirSync(folder, { recursive: true })
  copyFileSync(file, join(folder, basename(file)))
}

function openMpRuntimeOf(addon: string): string | undefined {
  return /^\s*libg?omp\.so\S* => (\S+)/m.exec(outputOf('ldd', [addon]) ?? '')?.[1]
}

async function stageEngine(stage: string, electronVersion: string): Promise<void> {
  say(`compiling the engine for Electron ${electronVersion}`)
  const scratch = `${stage}-engine`
  const sources = copyNativeSources(scratch)
  process.env.JOBS = 'max'
  await rebuild({
    buildPath: sources,
    projectRootPath: sources,
    electronVersion,
    force: true,
    disablePreGypCopy: true,
  })
  const addon = join(sources, ADDON_FILE)
  const runtime = openMpRuntimeOf(addon)
  for (const file of runtime ? [addon, runtime] : [addon])
    copyInto(dirname(join(stage, 'native', ADDON_FILE)), file)
  const kernels = join(nativeFolder(), CUDA_LIBRARY_FILE)
  if (existsSync(kernels)) copyInto(dirname(join(stage, 'native', CUDA_LIBRARY_FILE)), kernels)
  rmSync(scratch, { recursive: true })
}

export async function stageApp(stage: string, electronVersion: string): Promise<void> {
  for (const name of ['bin', 'out', 'resources', 'LICENSE', 'package-lock.json'])
    cpSync(join(PACKAGE_ROOT, name), join(stage, name), { recursive: true })
  copyFileSync(await obtainStarter(), join(stage, 'resources', fileNameOf(STARTER)))
  const dependencies = Object.fromEntries(
    Object.entries(manifest.dependencies).filter(([name]) => !SET_UP_PACKAGES.includes(name)),
  )
  const staged = {
    ...manifest,
    dependencies,
    devDependencies: undefined,
    scripts: undefined,
    files: undefined,
  }
  writeFileSync(join(stage, 'package.json'), JSON.stringify(staged, null, 2))
  // The lockfile pins the versions that were tested, and npm drops what is no longer asked for.
  runStep(
    'Installing the packages',
    'npm install --ignore-scripts --no-audit --prefer-offline',
    [],
    { cwd: stage, shell: true },
  )
  await stageEngine(stage, electronVersion)
}

export const electronVersionIn = (folder: string): string =>
  readFileSync(join(folder, 'version'), 'utf8').trim()
