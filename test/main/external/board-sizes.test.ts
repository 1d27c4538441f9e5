import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { GtpBoard } from '#core/external/gtp-board'
import { GtpClient } from '#core/external/gtp-client'
import { testQuery } from '#core/external/test-query'
import { EngineProcess } from '../../../src-main/external/engine-process'
import { LACKS_KATAGO, WHY_NO_KATAGO, kataGoCommand } from '../../support/katago'
import { SUPPORT, nodeCommand, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

test.for([
  [19, 1],
  [9, 2],
])('KataGo loads its network for no size but its first and the job: %i', async (job, { skip }) => {
  skip(LACKS_KATAGO, WHY_NO_KATAGO)
  const [side, loads] = job
  const path = scratch()
  writeFileSync(path('game.sgf'), `(;SZ[${side}]KM[-30];B[dd])`)
  const kataGo = `${kataGoCommand('gtp', path('config'))} -override-config "logFile=${path('log')}"`
  const found = await yomiJson('analyze', path('game.sgf'), '--engine', kataGo, '--playouts', '4')
  expect(found.candidates[0].blackWinRate).toBeGreaterThan(0.8)
  expect(readFileSync(path('log'), 'utf8').match(/Loaded neural net/g)).toHaveLength(loads)
})

test('a new board size may take as long as a start', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const program = new EngineProcess(nodeCommand(join(SUPPORT, 'faulty-engine.js'), 'reload'))
  onTestFinished(() => {
    vi.useRealTimers()
    return program.kill()
  })
  const client = new GtpClient(program)
  await client.ask('name')
  const shown = new GtpBoard(client, new Set()).show(testQuery())
  const failure = shown.catch((error) => error)
  await vi.advanceTimersByTimeAsync(1_200_000)
  expect(await failure).toMatchObject({ breakdown: { kind: 'silent', seconds: 900 } })
})
