import { chmodSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { electronEnvironment, readyElectron } from '../../../src-main/setup/launch'
import {
  CUDA_LIBRARY_FILE,
  OBJECTS_FOLDER,
  compileCudaLibrary,
  compilingStep,
  copyNativeSources,
} from '../../../src-main/setup/native-build'
import { isRoot, outputOf, quotedForShell, runStepAside } from '../../../src-main/setup/programs'
import { WINDOW_PACKAGES } from '../../../src-main/setup/system-packages'
import { YOMI, startProgram } from '../../support/programs'
import { scratch } from '../../support/scratch'

afterEach(() => void vi.unstubAllEnvs())

test('the engine compiles where it and Node.js are in folders with a space and an accent', async () => {
  const path = scratch()
  const folder = copyNativeSources(path("Zoë's games"))
  const object = `${OBJECTS_FOLDER}/network/tower.o`
  const node = process.execPath
  const prefix = path('Application Support')
  symlinkSync(dirname(dirname(node)), prefix)
  process.execPath = join(prefix, 'bin', basename(node))
  onTestFinished(() => void (process.execPath = node))
  await runStepAside(...compilingStep(folder, object.replace('build/', '')))
  expect(existsSync(join(folder, object))).toBe(true)
})

test.each(['C', 'xx_YY.UTF-8'])('the window reads paths as UTF-8 under the locale %s', (locale) => {
  vi.stubEnv('LANGUAGE', undefined)
  vi.stubEnv('LC_ALL', locale)
  const env = electronEnvironment()
  expect(outputOf('locale', ['charmap'], { env })?.trim()).toBe('UTF-8')
  expect(env.LANGUAGE).toBe(locale)
})

test.each([
  { hasGpu: false, asked: undefined, wasBuilt: false, isBuilt: false },
  { hasGpu: false, asked: '1', wasBuilt: false, isBuilt: true },
  { hasGpu: false, asked: undefined, wasBuilt: true, isBuilt: true },
  { hasGpu: true, asked: undefined, wasBuilt: false, isBuilt: true },
  { hasGpu: true, asked: '0', wasBuilt: true, isBuilt: false },
])('the CUDA kernels are built only where wanted: %j', ({ hasGpu, asked, wasBuilt, isBuilt }) => {
  const path = scratch()
  const put = (name: string, script: string) => {
    mkdirSync(dirname(path(name)), { recursive: true })
    writeFileSync(path(name), `#!/bin/sh\n${script}`)
    chmodSync(path(name), 0o755)
  }
  put('bin/nvcc', 'true')
  put('bin/nvidia-smi', String(hasGpu))
  put('cuda/build.sh', 'touch "$1"')
  put(wasBuilt ? CUDA_LIBRARY_FILE : 'build/other', '')
  vi.stubEnv('PATH', path('bin') + delimiter + process.env.PATH)
  vi.stubEnv('YOMI_CUDA', asked)
  compileCudaLibrary(path())
  expect(existsSync(path(CUDA_LIBRARY_FILE))).toBe(isBuilt)
})

test("apt knows the window's packages", ({ skip }) => {
  skip(!outputOf('apt-cache', ['show', 'libnss3']), "it needs Debian's or Ubuntu's package lists")
  expect(outputOf('apt-get', ['--simulate', 'satisfy', WINDOW_PACKAGES.join(', ')])).toBeDefined()
})

test('a word for the shell comes through it unchanged', () => {
  for (const word of ['/opt/yomi', "/home/Zoë's $HOME/a b", 'a | b, c'])
    expect(outputOf('sh', ['-c', `printf %s ${quotedForShell(word)}`])).toBe(word)
})

test('a sandbox that lacks its helper is explained, with the real path', async ({ skip }) => {
  // Root has no sandbox, so it becomes an ordinary user, who owns its files.
  const asUser = isRoot() ? ['unshare', '--map-user=1000', '--map-group=1000'] : ['env']
  const helper = join(dirname(await readyElectron()), 'chrome-sandbox')
  skip(outputOf(asUser[0], [...asUser.slice(1), 'true']) === undefined, 'root may not unshare here')
  skip(!isRoot() && outputOf('test', ['-u', helper]) !== undefined, 'the helper is set up already')
  vi.stubEnv('DISPLAY', ':none')
  const yomi = [process.execPath, YOMI, '--', '--disable-namespace-sandbox']
  expect(await startProgram(asUser[0], [...asUser.slice(1), ...yomi]).finished).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`sudo chmod 4755 ${quotedForShell(helper)}\n`),
  })
})
