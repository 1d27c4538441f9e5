import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { OgsServer } from '../../support/ogs-server'
import { YOMI, nodeCommand, withGtp, yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const GAME = '(;SZ[7]KM[9]PB[Orla]PW[Ben]DT[2024-05-01];B[aa];W[dd];B[ag];W[cc])'
const CUT_SHORT = '(;SZ[7]KM[9]PB[Cy]PW[Orla];B[dd];W[ce];B[e'

function folder() {
  const path = scratch()
  vi.stubEnv('XDG_CACHE_HOME', path('cache'))
  onTestFinished(() => void vi.unstubAllEnvs())
  mkdirSync(path('games'))
  return path
}

test('a library is listed, reviewed once, and summed up for a player', async () => {
  const path = folder()
  const games = path('games')
  writeFileSync(path('games/clean.sgf'), GAME)
  writeFileSync(path('games/mended.sgf'), CUT_SHORT)
  writeFileSync(path('games/empty.sgf'), '')
  expect(await yomiJson('library', games)).toMatchObject({
    games: [
      { black: 'Orla', date: '2024-05-01', review: 'none', blackMeanPointsLost: null },
      { black: 'Cy', mainLineMoves: 2 },
    ],
    failures: [{ file: path('games/empty.sgf'), error: expect.stringContaining('empty') }],
  })

  const review = ['library', games, '--player', 'orla', '--review', '-o', games, '--playouts', '40']
  const { games: listed, statistics } = await yomiJson(...review)
  expect(listed).toMatchObject([
    { file: path('games/clean.sgf'), review: 'reviewed' },
    { file: path('games/mended.reviewed.sgf'), review: 'reviewed' },
  ])
  expect(readFileSync(path('games/mended.sgf'), 'utf8')).toBe(CUT_SHORT)
  expect(statistics).toMatchObject({ games: 2, analyst: 'yomi/network-1', history: { length: 2 } })
  expect(statistics.costliest[0]).toMatchObject({ color: 'B', move: 'A7', confirmed: true })

  const written = () => readdirSync(games).map((name) => statSync(path(`games/${name}`)).mtimeMs)
  const before = written()
  expect((await yomi(...review)).stdout).toContain('2 of 2 games, as reviewed by yomi/network-1.')
  expect(written()).toEqual(before)
})

test('reviews can go to another folder, and no record is changed unless -o says so', async () => {
  const path = folder()
  writeFileSync(path('games/a.sgf'), GAME)
  expect((await yomi('library', path('games'), '--review')).code).toBe(2)
  const { games } = await yomiJson(
    'library',
    path('games'),
    '--review',
    '-o',
    path('out'),
    '--playouts',
    '16',
  )
  expect(games).toMatchObject([{ file: path('out/a.sgf'), review: 'reviewed' }])
  expect(readFileSync(path('games/a.sgf'), 'utf8')).toBe(GAME)
  expect(await yomi('library', path('games'), '--player', 'Olra')).toMatchObject({
    code: 1,
    stderr: 'No game here was played by "Olra". It has Orla and Ben.\n',
  })
  expect((await yomi('library', path('games/a.sgf'))).stderr).toContain('no such folder')
})

test('fetch takes what is new, even when the rest has been renamed', async () => {
  const [path, ogs] = [folder(), await OgsServer.start()]
  onTestFinished(() => ogs.close())
  vi.stubEnv('YOMI_OGS_API', ogs.api)
  const fetch = (source: string, ...flags: string[]) =>
    yomi('fetch', source, '-o', path('games'), ...flags)
  expect((await fetch('online-go.com/game/4')).stdout).toBe('Fetched 1 game.\n')
  renameSync(path('games/ogs-4.sgf'), path('games/my best game.sgf'))
  expect(
    JSON.parse((await fetch('ogs:Orla & 林', '--latest', '2', '--json')).stdout).games,
  ).toEqual([
    { kind: 'game', id: 5, file: path('games/ogs-5.sgf'), fetched: true },
    { kind: 'game', id: 4, file: path('games/my best game.sgf'), fetched: false },
  ])
  expect(await fetch('online-go.com/game/9')).toMatchObject({
    code: 1,
    stderr: 'OGS has no game 9.\n',
  })
  expect((await fetch('Orla')).code).toBe(2)
})

test('the lowest level plays a game to its end against itself', async () => {
  const moves = await withGtp(
    nodeCommand(YOMI, 'gtp --level 1 --seed 1 --no-resign --threads 1'),
    async (ask) => {
      await ask('boardsize 7')
      const played: string[] = []
      while (played.slice(-2).join() !== 'pass,pass' && played.length < 200)
        played.push(await ask(`genmove ${'bw'[played.length % 2]}`))
      return played
    },
  )
  expect(moves.join(' ')).toMatch(/^([A-G][1-7] ){20}([A-G][1-7] |pass )*pass pass$/)
})
