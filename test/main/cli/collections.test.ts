import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'
import { zipOf } from '../../support/zips'

const SMALL = '(;SZ[7]KM[7.5];B[dd];W[cc])'
const LARGE = '(;SZ[21]C[Keep me];B[dd];W[rr])'
const QUICKLY = ['--playouts', '8', '--threads', '1']

async function review(...args: string[]) {
  const { code, stdout, stderr } = await yomi('review', ...args, ...QUICKLY, '--json')
  return { code, stderr, ...JSON.parse(stdout) }
}

test("a game that can't be reviewed is listed and kept, and the rest are reviewed", async () => {
  const path = scratch()
  const [file, output] = [path('games.sgf'), path('out.sgf')]
  writeFileSync(file, LARGE + SMALL + LARGE + SMALL)
  const failures = [1, 3].map((game) => ({
    file,
    game,
    error: expect.stringMatching(`game ${game} of .*19x19`),
  }))
  expect(await review(file, '-o', output)).toMatchObject({
    code: 1,
    games: [2, 4].map((game) => ({ game, ungraded: [] })),
    failures,
  })
  expect(await review(file, '-o', output)).toMatchObject({
    games: [{ playoutsRun: 0 }, { playoutsRun: 0 }],
    failures,
  })
  expect(await yomiJson('info', output, '--game', '3')).toMatchObject({ games: 4, width: 21 })
  expect(readFileSync(output, 'utf8').match(/Keep me/g)).toHaveLength(2)
})

test('so is a game that lacks the line, while a file of one game just fails', async () => {
  const path = scratch()
  writeFileSync(path('two.sgf'), `${SMALL}(;SZ[7];B[dd](;W[cc])(;W[ee]))`)
  expect(await review(path('two.sgf'), '--line', '2:E3')).toMatchObject({
    code: 1,
    games: [{ game: 2 }],
    failures: [{ game: 1 }],
  })
  writeFileSync(path('one.sgf'), LARGE)
  const alone = await yomi('review', path('one.sgf'), '--json', '-o', path('out.sgf'))
  expect(alone).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('19x19') })
  expect(readdirSync(path())).not.toContain('out.sgf')
})

test("a folder's review takes in zips, and says how many files it skipped", async () => {
  const path = scratch()
  writeFileSync(path('games.zip'), zipOf({ 'a.sgf': SMALL, 'b.sgf': SMALL }))
  writeFileSync(path('notes.txt'), 'Round 2')
  const output = path('out/games.sgf')
  expect(await review(path(), '-o', path('out'))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Skipped 1 file'),
    games: [1, 2].map((game) => ({ game, output })),
    skippedFiles: 1,
  })
})

test.each([['convert'], ['export'], ['review', ...QUICKLY], ['analyze', ...QUICKLY]])(
  '%s reads a zip, and never writes over it',
  async (command, ...flags) => {
    const path = scratch()
    // Named so that export takes it for an output too.
    const [file, zip] = [
      path('zip.sgf'),
      zipOf({ 'a.sgf': SMALL, 'b.sgf': LARGE.replace('21', '19') }),
    ]
    writeFileSync(file, zip)
    expect(await yomi(command, file, ...flags, '-o', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ZIP original'),
    })
    expect(readFileSync(file)).toEqual(zip)
    await yomiJson(command, file, ...flags, '-o', path('out.sgf'))
    expect(await yomiJson('info', path('out.sgf'))).toMatchObject({ games: 2, format: 'sgf' })
  },
)
