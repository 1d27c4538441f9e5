// The real KataGo, where `.ci/run` puts it: conda-forge's package, which has a small network too.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../src-main/paths'

const PREFIX = join(PACKAGE_ROOT, '.cache/katago')
const NETWORK_NAME = 'g170-b6c96-s175395328-d26788732'

/** The variable names the folder of another build to test with. */
export const KATAGO_FOLDER = process.env.YOMI_TEST_KATAGO ?? join(PREFIX, 'bin')
export const KATAGO_NAME = `katago/${NETWORK_NAME}`
export const testNetwork = (file: string) =>
  join(PREFIX, 'etc/conda/test-files/katago/0/cpp/tests/models', file)
export const KATAGO_NETWORK = testNetwork(`${NETWORK_NAME}.bin.gz`)
/** The same weights, in the other format. */
export const KATAGO_NETWORK_AS_TEXT = testNetwork(`${NETWORK_NAME}.txt.gz`)
export const STARTER_NETWORK = testNetwork('g170e-b10c128-s1141046784-d204142634.bin.gz')

export const LACKS_KATAGO = !existsSync(KATAGO_NETWORK)
export const WHY_NO_KATAGO = `needs: micromamba create -p .cache/katago -c conda-forge 'katago=1.16.4=cpu*'`

const SETTINGS = {
  analysis: 'numAnalysisThreads = 2\nnumSearchThreadsPerAnalysisThread = 1\nnnMaxBatchSize = 2',
  gtp: 'rules = japanese\nnumSearchThreads = 1\nlogAllGTPCommunication = false\nlogSearchInfo = false',
}

/** Its config gives figures from White's side, which Yomi must see through. */
export function kataGoCommand(mode: keyof typeof SETTINGS, config: string) {
  writeFileSync(
    config,
    `${SETTINGS[mode]}\nnnCacheSizePowerOfTwo = 14\nreportAnalysisWinratesAs = WHITE\n`,
  )
  return `"${join(KATAGO_FOLDER, 'katago')}" ${mode} -config "${config}" -model "${KATAGO_NETWORK}"`
}
