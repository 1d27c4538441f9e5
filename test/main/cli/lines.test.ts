import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import type { MoveRow } from '#core/export/move-rows'
import { yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const GAME = '(;SZ[9]KM[7.5];B[ee];W[cc](;B[gc];W[cg])(;B[ai];W[gg];B[gc]))'
const LINE = ['--line', '3:A1']
const movesOf = (rows: { move: string }[]) => rows.map(({ move }) => move).join(' ')

function withFile(sgf = GAME) {
  const path = scratch()
  writeFileSync(path('game.sgf'), sgf)
  return [path('game.sgf'), path] as const
}

test('a variation is reviewed and exported as the main line is', async () => {
  const [file, path] = withFile()
  const review = (...flags: string[]) =>
    yomiJson('review', file, '--playouts', '16', '-o', path('out.sgf'), ...flags)
  await review()
  const [{ line, moves }] = (await review(...LINE)).games
  expect([line, movesOf(moves)]).toEqual(['3:A1', 'E5 C7 A1 G3 G7'])
  expect(moves.map(({ pointsLost }: MoveRow) => pointsLost)).not.toContain(null)
  expect((await review()).games).toMatchObject([{ line: 'main', playoutsRun: 0 }])

  await yomiJson('export', path('out.sgf'), ...LINE, '-o', path('out.json'))
  expect(JSON.parse(readFileSync(path('out.json'), 'utf8')).moves).toEqual(moves)
})

test("the played move is the line's, and results say which line they are on", async () => {
  const [file] = withFile()
  const rollOut = (...flags: string[]) =>
    yomiJson('rollout', file, '--trials', '20', '-o', file, ...flags)
  expect((await rollOut(...LINE, '--move', '2', '--played')).rollouts[0]).toMatchObject({
    line: 'main',
    move: 'A1',
  })
  await rollOut(...LINE, '--position')
  expect((await rollOut('--all')).rollouts.at(-1)).toMatchObject({ line: '3:A1', moveNumber: 5 })
  const { stdout } = await yomi('analyze', file, ...LINE, '--move', '3', '--playouts', '8')
  expect(stdout).toContain('After move 3 of the line 3:A1, White to play.')
})

test('a problem is solved in its variation', async () => {
  const [file] = withFile('(;SZ[3]KM[0](;B[aa])(;B[bb]))')
  expect(await yomiJson('solve', file, '--line', '1:B2', '--score')).toMatchObject({ blackLead: 9 })
})

test('a path that is malformed is wrong usage, and one that is not there is bad input', async () => {
  const [file] = withFile()
  expect(await yomi('analyze', file, '--line', 'A1')).toMatchObject({ code: 2 })
  expect(await yomi('analyze', file, '--line', '3:B2')).toMatchObject({
    code: 1,
    stderr: 'Move 3 has no variation B2. It has: G7 and A1.\n',
  })
})

test('--beside keeps a rollout under another policy, and --restart discards only the one meant', async () => {
  const [file] = withFile()
  const rollOut = async (trials: string, ...flags: string[]) => {
    const { rollouts } = await yomiJson('rollout', file, '--trials', trials, '-o', file, ...flags)
    return rollouts.map(
      ({ policy, trialsRun }: Record<string, unknown>) => `${policy} ${trialsRun}`,
    )
  }
  await rollOut('20', '--moves', 'D4')
  expect(await rollOut('30', '--moves', 'D4', '--policy', 'light')).toEqual(['tactical 10'])
  expect(await rollOut('30', '--moves', 'D4', '--policy', 'light', '--beside')).toEqual([
    'light 30',
  ])
  expect(await rollOut('10', '--moves', 'D4', '--policy', 'light', '--restart')).toEqual([
    'light 10',
  ])
  expect(await rollOut('40')).toEqual(['tactical 10', 'light 30'])
})
