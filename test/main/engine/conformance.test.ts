// Our evaluations against the real KataGo's. That version reads no transformer: the C++ tests pin one.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test } from 'vitest'
import type { BoardSize } from '#core/go/coordinates'
import type { History } from '#core/record/replay'
import { kataGoCommand } from '../../../scripts/katago/peer'
import { questionOn } from '../../../scripts/katago/questions'
import { askKataGo, gapsBetween } from '../../../scripts/katago/raw-evaluation'
import { loadAddon } from '../../../src-main/engine/addon'
import { GtpProcess } from '../../../src-main/external/gtp-process'
import { PACKAGE_ROOT } from '../../../src-main/paths'
import { randomGame } from '../../support/games'
import { KATAGO_FOLDER, KATAGO_NETWORK, LACKS_KATAGO, WHY_NO_KATAGO } from '../../support/katago'
import { scratch } from '../../support/scratch'

const RANDOM_NETWORK = join(PACKAGE_ROOT, 'native/out/release/random_network')

/** Random games are full of ladders, kos, captures and dead stones. */
function histories(size: BoardSize, count: number): History[] {
  const length = 2 * size.width * size.height
  const all = Array.from(randomGame(size, length, count), (replay) => replay.situation().history)
  return Array.from({ length: count }, (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)])
}

async function expectAgreement(network: string, games: History[]) {
  const engine = new (loadAddon().Engine)()
  await engine.loadModel(1, gunzipSync(readFileSync(network)))
  const program = join(KATAGO_FOLDER, 'katago')
  const kataGo = await GtpProcess.start(kataGoCommand(program, network, { rootPolicyOptimism: 0 }))
  onTestFinished(() => kataGo.quit())
  for (const [seed, history] of games.entries()) {
    const question = questionOn(history, seed)
    const ours = await engine.evaluate({ ...question, model: 1 }, question.symmetry)
    const { lead, ...shares } = gapsBetween(ours, await askKataGo(kataGo, question))
    expect(lead, JSON.stringify(question)).toBeLessThan(0.005)
    expect(Math.max(...Object.values(shares)), JSON.stringify(question)).toBeLessThan(0.0005)
  }
}

describe.skipIf(LACKS_KATAGO)(`evaluations equal KataGo's (${WHY_NO_KATAGO})`, () => {
  test('with b6c96, under every kind of rules and on boards of any shape', () =>
    expectAgreement(KATAGO_NETWORK, [
      ...histories({ width: 2, height: 2 }, 10),
      ...histories({ width: 4, height: 3 }, 60),
      ...histories({ width: 9, height: 9 }, 100),
      ...histories({ width: 19, height: 19 }, 20),
    ]))

  test.each([9, 10, 11, 12, 13, 14, 15, 16])('with a random network of version %i', (version) => {
    const network = scratch()('random.bin.gz')
    writeFileSync(network, gzipSync(execFileSync(RANDOM_NETWORK, [String(version)])))
    return expectAgreement(network, histories({ width: version - 2, height: 9 }, 4))
  })
})
