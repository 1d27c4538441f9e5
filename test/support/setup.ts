import fc from 'fast-check'

// Seeded, so that a failure can be repeated. FUZZ_RUNS=200000 turns the same tests into a long fuzz.
const runs = process.env.FUZZ_RUNS
fc.configureGlobal(runs ? { numRuns: Number(runs) } : { numRuns: 200, seed: 1846 })
