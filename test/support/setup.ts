import fc from 'fast-check'
import { afterAll } from 'vitest'
import { makeFolder, settingsIn } from './programs'

// The commands that tests start must see none of the user's own settings or networks.
const [settings, removeSettings] = makeFolder()
Object.assign(process.env, settingsIn(settings()), { YOMI_STARTER_NETWORK: '' })
afterAll(removeSettings)
// No test leaves this machine, and every Node.js would take a tenth of a second to read them.
delete process.env.NODE_EXTRA_CA_CERTS

// Seeded, so that a failure can be repeated. FUZZ_RUNS=200000 turns the same tests into a long fuzz.
const runs = process.env.FUZZ_RUNS
fc.configureGlobal(runs ? { numRuns: Number(runs) } : { numRuns: 200, seed: 1846 })
