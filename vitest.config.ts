import { defineConfig } from 'vitest/config'

// These need GNU Go, Redis, KataGo, the Makefile's tools, or a shell, signals and limits as Linux has them.
const LINUX_ONLY = [
  'test/core/{go/rules,review/review}.test.ts',
  'test/main/cli/{commands,compare,gtp,score,solve}.test.ts',
  'test/main/{cluster,external}/**',
  'test/main/engine/{conformance,gpu,gpu-networks,limits}.test.ts',
  'test/main/files/{outputs,saving}.test.ts',
  'test/main/setup/{electron-download,starting}.test.ts',
  'test/release/queue.test.ts',
]

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: process.platform === 'linux' ? [] : LINUX_ONLY,
    setupFiles: ['test/support/setup.ts'],
    // By default a core is left free, which on two is half. Many tests mostly wait for a process.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
})
