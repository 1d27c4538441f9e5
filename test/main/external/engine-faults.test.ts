import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SUPPORT, isRunning, nodeCommand, startYomi, yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const scripted = (words: string) => nodeCommand(join(SUPPORT, 'scripted-katago.js'), words)

function withGame() {
  const path = scratch()
  writeFileSync(path('game.sgf'), '(;SZ[9]KM[7.5];B[ee];W[ce];B[ec];W[eg])')
  return path
}

test.each([
  ['crash', /ended with code 3\.\n +Out of cheese\nRun its command/],
  ['hang', /no answer for 2 s/],
  ['flood', /flooded/],
  ['endless-line', /flooded|no answer/],
  ['log-flood', /flooded|no answer/],
  ['nonsense', /senseless report: moveInfos.0.winrate/],
  ['off-board', /a move that can't be played/],
  ['refusal', /KataGo refused: Komi is too odd/],
])("an engine's %s ends the job plainly, and leaves no process", async (fault, message) => {
  const path = withGame()
  const engine = ['--engine', scripted(`${fault} 0 ${path('pids')}`)]
  const patience = ['--engine-timeout', fault === 'hang' ? '2' : '20']
  const { code, stderr } = await yomi('analyze', path('game.sgf'), ...engine, ...patience)
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) })
  expect(stderr.length).toBeLessThan(3000)
  await expect
    .poll(() => readFileSync(path('pids'), 'utf8').split(' ').filter(isRunning))
    .toEqual([])
})

test('garbage, warnings, partial and stale replies are passed over', async () => {
  const flags = ['--engine', scripted('chatter'), '--playouts', '50']
  expect(await yomiJson('analyze', withGame()('game.sgf'), ...flags)).toMatchObject({
    engine: 'katago/unnamed',
    playouts: 50,
    candidates: [{ move: 'J9', blackWinRate: 0.6, pv: ['J9', 'J1'] }],
  })
})

test('a crash in a review keeps the positions that were finished', async () => {
  const path = withGame()
  const { code } = await yomi(
    'review',
    path('game.sgf'),
    '--engine',
    scripted('crash 8'),
    '-o',
    path('out.sgf'),
  )
  expect(code).toBe(1)
  expect(readFileSync(path('out.sgf'), 'utf8').match(/engine=katago\/unnamed/g)).toHaveLength(4)
})

test.each(['SIGINT', 'SIGKILL'] as const)(
  'a hung engine and its child end with Yomi, at %s',
  async (signal) => {
    const path = withGame()
    const run = startYomi(
      'analyze',
      path('game.sgf'),
      '--engine',
      scripted(`hang 0 ${path('pids')}`),
    )
    const pids = () =>
      existsSync(path('pids'))
        ? readFileSync(path('pids'), 'utf8').split(' ').filter(isRunning)
        : []
    await expect.poll(pids, { timeout: 20_000 }).toHaveLength(2)
    run.child.kill(signal)
    expect((await run.finished).code).toBe(signal === 'SIGINT' ? 130 : null)
    await expect.poll(pids, { timeout: 20_000 }).toEqual([])
  },
)

test('a command is never given to a shell, and a missing program is named', async () => {
  const path = withGame()
  const { code, stderr } = await yomi(
    'analyze',
    path('game.sgf'),
    '--engine',
    `no-such-engine; touch ${path('ran')}`,
  )
  expect({ code, ran: existsSync(path('ran')) }).toEqual({ code: 1, ran: false })
  expect(stderr).toMatch(/no-such-engine; ENOENT[^]*full path/)
})
