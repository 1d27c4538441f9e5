import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // By default a core is left free, which on two is half. Many tests mostly wait for a process.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
})
