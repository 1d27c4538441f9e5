// What Yomi needs from the system. As root on Debian it is installed; otherwise we say how.
import { existsSync } from 'node:fs'
import { UserError } from '#core/errors'
import { type Words, message } from '#core/messages/message'
import { isRoot, outputOf, quotedForShell, runStep, say } from './programs'

export interface Requirement {
  readonly what: Words
  readonly debianPackages: readonly string[]
  readonly isMet: () => boolean
}

function compiles(source: string, flags: readonly string[]): boolean {
  const args = ['-std=c++20', ...flags, '-x', 'c++', '-', '-o', '/dev/null']
  return outputOf(process.env.CXX ?? 'c++', args, { input: source }) !== undefined
}

const runs = (program: string): boolean => outputOf(program, ['--version']) !== undefined

export const BUILD_TOOLS: Requirement = {
  what: message('setup.needs.build-tools'),
  debianPackages: ['g++', 'make', 'python3'],
  isMet: () => runs('make') && runs('python3') && compiles('#include <span>\nint main() {}', []),
}

export const VIRTUAL_DISPLAY: Requirement = {
  what: message('setup.needs.display'),
  debianPackages: ['xvfb', 'xauth'],
  isMet: () =>
    outputOf('xvfb-run', ['--help']) !== undefined && outputOf('xauth', ['-V']) !== undefined,
}

export const TEST_TOOLS: readonly Requirement[] = [
  {
    what: 'doctest',
    debianPackages: ['doctest-dev'],
    isMet: () => compiles('#include <doctest/doctest.h>', ['-E']),
  },
  {
    what: 'GNU Go',
    debianPackages: ['gnugo'],
    isMet: () => runs('gnugo') || runs('/usr/games/gnugo'),
  },
  { what: 'Redis', debianPackages: ['redis-server'], isMet: () => runs('redis-server') },
  {
    what: 'OpenSSL',
    debianPackages: ['openssl'],
    isMet: () => outputOf('openssl', ['version']) !== undefined,
  },
]

/** Debian 13 and Ubuntu 24.04 renamed some, and there "libasound2" alone is ambiguous. */
export const WINDOW_LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libasound2t64 | libasound2',
  'libgbm1',
] as const
export const CJK_FONTS = 'fonts-noto-cjk'
export const WINDOW_PACKAGES = [...WINDOW_LIBRARIES, CJK_FONTS]

export function windowLibraries(electron: string): Requirement {
  const env = { ...process.env, LC_ALL: 'C' }
  return {
    what: message('setup.needs.window-libraries'),
    debianPackages: WINDOW_PACKAGES,
    isMet: () => !outputOf('ldd', [electron], { env })?.includes('not found'),
  }
}

/** `later` are packages that can't be checked for yet. They are named too, so that one line will do. */
export function ensureInstalled(
  requirements: readonly Requirement[],
  later: readonly string[] = [],
): void {
  // There, only node-gyp knows how to find the compiler.
  if (process.platform === 'win32') return
  const missing = requirements.filter((requirement) => !requirement.isMet())
  if (missing.length === 0) return
  const what = missing.map((requirement) => requirement.what)
  if (process.platform === 'darwin') throw new UserError(message('setup.missing-on-mac', { what }))
  const packages = [...missing.flatMap(({ debianPackages }) => debianPackages), ...later].join(', ')
  if (isRoot() && existsSync('/etc/debian_version')) {
    say(message('setup.installing', { what }))
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    runStep('apt-get update', 'apt-get', ['update'], { env })
    const args = ['satisfy', '-y', '--no-install-recommends', packages]
    runStep('apt-get satisfy', 'apt-get', args, { env })
    if (missing.every((requirement) => requirement.isMet())) return
  }
  throw new UserError(message('setup.missing', { what, packages: quotedForShell(packages) }))
}
