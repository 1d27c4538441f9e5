import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { joinCommand, splitCommand } from '#core/external/command-line'
import { parseKataInfo } from '#core/external/gtp-info'
import { readReport, storableName } from '#core/external/query'
import { testQuery } from '#core/external/test-query'
import { move } from './support/games'
import { isRunning, nodeCommand, startYomi, yomi, yomiJson } from './support/programs'
import { scratch } from './support/scratch'

const scripted = (words: string) =>
  nodeCommand(join(import.meta.dirname, 'support/scripted-katago.js'), words)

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

test('any words survive being joined into a command', () => {
  const word = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '\\', '$', '碁') })
  fc.assert(
    fc.property(fc.array(word), (args) => {
      expect(splitCommand(joinCommand(['katago', ...args]))).toEqual(['katago', ...args])
    }),
  )
})

test("an engine's name can't break a stored entry", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => {
      expect(storableName('gtp', name)).toMatch(/^gtp\/[\w.+-]{1,80}$/)
    }),
  )
})

test('kata-analyze is read in any order of fields, with bare ones, passes and copies', () => {
  const line =
    'info order 1 pv move C3 winrate 1 visits 4 scoreLead -2.5 isSymmetryOf G7 ' +
    'info move pass visits 9 newField 3 winrate 0.25 scoreMean 1e-3 order 0 pv pass E5 pvVisits 9 2'
  expect(readReport(parseKataInfo(line), testQuery({ side: 9 }), 'W')).toMatchObject({
    visits: 9,
    variations: [
      { pv: [move('pass'), move('E5')], pvVisits: [9, 2], blackWinRate: 0.75, blackLead: -0.001 },
      { pv: [move('C3')], blackWinRate: 0, blackLead: 2.5 },
    ],
  })
})

test('any line of analysis gives sound figures or a plain error', () => {
  const word = fc.constantFrom(
    ...'info move visits winrate scoreLead pv ownership rootInfo E5 Z1 pass 0 1 7 -3 1e99 nan'.split(
      ' ',
    ),
  )
  const sound = 'info move C3 visits 2 winrate 0.5 scoreLead 1'
  fc.assert(
    fc.property(fc.array(word), (words) => {
      try {
        const report = readReport(
          parseKataInfo([sound, ...words].join(' ')),
          testQuery({ side: 9 }),
          'B',
        )
        for (const { blackWinRate, visits } of report.variations)
          expect(blackWinRate >= 0 && blackWinRate <= 1 && visits >= 1).toBe(true)
      } catch (error) {
        expect(error).toBeInstanceOf(UserError)
      }
    }),
  )
})
