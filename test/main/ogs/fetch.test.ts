import { readFileSync, readdirSync } from 'node:fs'
import { sep } from 'node:path'
import type { ServerResponse } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { parseOgsLink } from '#core/formats/ogs-link'
import { inEnglish } from '#core/messages/translator'
import { fetchJob, sourceIn } from '../../../src-main/ogs/fetch-job'
import { LIMITS, OgsClient } from '../../../src-main/ogs/ogs-client'
import { OgsServer, ogsRecord } from '../../support/ogs-server'
import { scratch } from '../../support/scratch'

const PLAYER = 'orla & 林'
const GAME = 'https://online-go.com/game/3'
const status =
  (code: number, headers = {}) =>
  (response: ServerResponse) =>
    response.writeHead(code, headers).end()

async function stand(limits: Partial<typeof LIMITS> = {}) {
  const [path, ogs] = [scratch(), await OgsServer.start()]
  onTestFinished(() => ogs.close())
  const client = new OgsClient(ogs.api, { ...LIMITS, pauseMilliseconds: 0, ...limits })
  const fetch = (text: string, signal = new AbortController().signal) =>
    fetchJob(client, { source: sourceIn(text), folder: path('games'), held: [] })({
      signal,
      report: () => undefined,
    })
  const files = () =>
    readdirSync(path(), { recursive: true, encoding: 'utf8' })
      .map((name) => name.replaceAll(sep, '/'))
      .sort()
  return { path, ogs, fetch, files }
}

test.each([
  [' https://online-go.com/game/12?move=5 ', 'game'],
  ['online-go.com/game/view/12', 'game'],
  ['http://www.online-go.com/review/12#3', 'review'],
  ['https://online-go.com/demo/12', 'review'],
  ['https://online-go.com/player/12/Orla', 'player'],
  ['https://online-go.com.example/game/12', undefined],
  ['https://online-go.com/puzzle/12', undefined],
  ['(;PC[https://online-go.com/game/12])', undefined],
])('%s is a link to a %s', (text, kind) => {
  expect(parseOgsLink(text)).toEqual(kind && { kind, id: 12 })
})

test("a player's games come page by page, as they were sent, and only once", async () => {
  const { path, ogs, fetch, files } = await stand()
  await fetch(PLAYER)
  expect(files()).toEqual(['games', ...[1, 2, 3, 4, 5].map((id) => `games/ogs-${id}.sgf`)])
  expect(readFileSync(path('games/ogs-3.sgf'), 'utf8')).toBe(ogsRecord(3))
  ogs.games.unshift(6)
  await fetch(PLAYER)
  expect(ogs.recordsAsked).toEqual([5, 4, 3, 2, 1, 6])
})

test('two jobs at once still make one request at a time', async () => {
  const { ogs, fetch } = await stand({ pauseMilliseconds: 5 })
  await Promise.all([fetch(PLAYER), fetch(GAME), fetch('online-go.com/review/2')])
  expect(ogs.mostAtOnce).toBe(1)
})

test('it waits as long as it is told to, and gives up on a wait that is too long', async () => {
  const { ogs, fetch } = await stand()
  ogs.faults = [['games/3', status(429, { 'retry-after': '1' })]]
  expect((await fetch(GAME)).games).toHaveLength(1)
  expect(ogs.requests[1].at - ogs.requests[0].at).toBeGreaterThan(990)
  const tomorrow = new Date(Date.now() + 86_400_000).toUTCString()
  ogs.faults = [['players', status(429, { 'retry-after': tomorrow })]]
  expect((await fetch(PLAYER)).failure?.message).toContain('too busy')
})

test('a stop ends a wait, and is no failure', async () => {
  const { ogs, fetch } = await stand()
  const stop = new AbortController()
  ogs.faults = [
    ['games/4', (response) => (status(429)(response), setTimeout(() => stop.abort(), 50))],
  ]
  const { games, failure } = await fetch(PLAYER, stop.signal)
  expect([games.length, failure]).toEqual([1, undefined])
})

test("a game that can't be had is named, and the rest still come", async () => {
  const { ogs, fetch } = await stand({ megabytesAReply: 0.01 })
  ogs.faults = [
    ['games/5', status(403)],
    ['games/4', (response) => response.end('<html>Down for repairs</html>')],
    ['games/3', (response) => response.end(ogsRecord(3).padEnd(20_000))],
  ]
  const { games, refused } = await fetch(PLAYER)
  expect(games.map(({ id }) => id)).toEqual([2, 1])
  expect(refused.map(({ reason }) => inEnglish(reason))).toEqual([
    'OGS withholds game 5. It is private, or still being played.',
    expect.stringContaining("What OGS sent for game 4 can't be read"),
    'OGS sent more than 0.01 MB for game 3.',
  ])
})

test('a missing game or player, a slow server and none at all each have their message', async () => {
  const { ogs, fetch } = await stand({ secondsARequest: 2 })
  const failure = async (text: string) => (await fetch(text)).failure?.message
  expect(await failure('online-go.com/game/99')).toBe('OGS has no game 99.')
  expect(await failure('Nobody')).toBe('OGS has no player called "Nobody".')
  ogs.faults = [['games', (response) => response.write('(;')]]
  expect(await failure(GAME)).toBe('OGS did not answer within 2 s.')
  ogs.close()
  expect(await failure(GAME)).toContain("Can't reach OGS. Is this computer online?")
})

test('no reply leads to another server, round in a circle, or into a path', async () => {
  const { ogs, fetch, files } = await stand()
  const other = await OgsServer.start()
  onTestFinished(() => other.close())
  const page = (fields: object) => (response: ServerResponse) =>
    response.end(JSON.stringify({ count: 1, results: [], ...fields }))
  const failure = async (...answers: OgsServer['faults'][number][1][]) => {
    ogs.faults = answers.map((answer) => ['/games/', answer])
    return (await fetch(PLAYER)).failure?.message
  }
  const [away, again] = [other, ogs].map(({ api }) => `${api}players/7/games/`)
  expect(await failure(page({ next: away }))).toContain('another site')
  expect(await failure(status(302, { location: away }))).toContain('another site')
  expect(await failure(page({ next: again }), page({ next: again }))).toContain('does not end')
  expect(await failure(page({ results: [{ id: '../../1' }] }))).toContain("doesn't understand")
  expect([other.requests, files()]).toEqual([[], ['games']])
})
