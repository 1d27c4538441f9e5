import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { KATAGO_NETWORK, LACKS_KATAGO, WHY_NO_KATAGO } from '../../support/katago'
import { startYomi, yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const GAME = '(;SZ[9]KM[7.5]RU[Chinese];B[ee];W[ce](;B[ec];W[aa];B[cc])(;B[ia]))'

function withGame() {
  const path = scratch()
  writeFileSync(path('game.sgf'), GAME)
  return [path('game.sgf'), path] as const
}

test("a network calls a blunder one, and the saved comparison extends to an unbroken one's file", async ({
  skip,
}) => {
  skip(LACKS_KATAGO, WHY_NO_KATAGO)
  const [file, path] = withGame()
  const compare = (flags: string, output: string) =>
    yomi(
      'compare',
      file,
      '--model',
      KATAGO_NETWORK,
      '-o',
      output,
      ...`--move 3 --json ${flags}`.split(' '),
    )
  const whole = JSON.parse((await compare('--trials 9 --seed 3', path('whole.sgf'))).stdout)
  const [comparison] = whole.comparisons
  expect(comparison).toMatchObject({
    move: 'A9',
    against: whole.rollouts[0].move,
    verdict: 'worse',
  })
  expect(comparison.pointsLost).toBeCloseTo(
    whole.rollouts[1].blackLead - whole.rollouts[0].blackLead,
  )
  expect(comparison.text).toMatch(/^A9 loses about \d+ points \([\d.]+ to \d+\) against/)

  await compare('--trials 4 --seed 3 --threads 1', file)
  const extended = await compare('--trials 9 --seed 4', file)
  expect(extended.stderr).toContain('--restart')
  expect(JSON.parse(extended.stdout).rollouts).toMatchObject(
    [0, 1].map(() => ({ policy: 'network', seed: 3, trials: 9, trialsRun: 5 })),
  )
  expect(readFileSync(file, 'utf8')).toBe(readFileSync(path('whole.sgf'), 'utf8'))

  const without = await yomi('compare', file, '--move', '3', '--trials', '2')
  expect(without.stderr).toContain('Name b6c96 with --model')

  const playouts = await yomiJson(
    'rollout',
    file,
    '--move',
    '3',
    '--moves',
    `A9,${comparison.against}`,
    '--trials',
    '50',
  )
  expect(playouts.verdicts[0].text).toMatch(
    /random games, not of good play\. Believe the network.*b6c96/,
  )
})

test('it takes the last move of a variation, and sets named moves against the first', async () => {
  const [file, path] = withGame()
  await yomiJson('compare', file, '--move', '2', '--trials', '2', '-o', path('main.sgf'))
  const last = await yomiJson('compare', path('main.sgf'), '--line', '3:J9', '--trials', '2')
  expect(last.comparisons).toMatchObject([{ moveNumber: 2, move: 'J9' }])
  const named = await yomiJson('compare', file, '--moves', 'A1,G5,pass', '--time', '0.01')
  expect(named.comparisons).toMatchObject([
    { move: 'G5', against: 'A1' },
    { move: 'pass', against: 'A1' },
  ])
  expect(named.comparisons[0].pointsLost).toBeLessThan(0)
  expect(readFileSync(file, 'utf8')).toBe(GAME)
})

test('Ctrl+C keeps what is done, which the rollout command leaves alone and exports tell of', async () => {
  const [file, path] = withGame()
  const run = startYomi('compare', file, '--move', '3', '--time', '600', '-o', file)
  await vi.waitFor(() => expect(readFileSync(file, 'utf8')).toContain('YMC['), 20_000)
  run.child.kill('SIGINT')
  expect(await run.finished).toMatchObject({ code: 130, stdout: expect.stringContaining('A9') })

  expect(await yomi('rollout', file, '--all', '--trials', '9000')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('yomi compare'),
  })
  for (const name of ['out.sgf', 'out.html']) {
    await yomiJson('export', file, '-o', path(name))
    expect(readFileSync(path(name), 'utf8')).toMatch(/A9 (loses|seems) about.*Ranges are 95%/s)
  }
  expect(readFileSync(path('out.sgf'), 'utf8')).not.toContain('YMC')
})

test('review --confirm compares its mistakes once, and goes by the comparison', async () => {
  const [file] = withGame()
  const review = async () =>
    (await yomiJson('review', file, '--playouts', '40', '--confirm', '-o', file)).games[0]
  const { comparisons, moves } = await review()
  const blunder = comparisons.find(({ move }: { move: string }) => move === 'A9')
  expect(moves[3].pointsLost).toBeCloseTo(blunder.pointsLost, 1)
  const saved = readFileSync(file, 'utf8')
  expect(saved).not.toContain('YMR')
  await review()
  expect(readFileSync(file, 'utf8')).toBe(saved)
})

test.each([
  [['--moves', 'E5,D4'], 1, "E5 can't be rolled out"],
  [['--moves', 'Z1'], 1, 'Z1'],
  [['--all'], 1, 'no comparison to extend'],
  [['--trials', '1000'], 2, 'from 2 to 256'],
  [['--trials', '4', '--time', '1'], 2, 'cannot be used with'],
])('compare %j is refused with the cause', async (flags, code, cause) => {
  expect(await yomi('compare', withGame()[0], ...flags)).toMatchObject({
    code,
    stderr: expect.stringContaining(cause),
  })
})
