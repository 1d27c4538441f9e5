import { existsSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { Progress } from '#core/progress'
import { download } from '../../../src-main/networks/download'
import { sha256Of } from '../../../src-main/setup/digest'
import { FileServer, listen } from '../../support/file-server'
import { seededRandom } from '../../support/games'
import { scratch } from '../../support/scratch'

const random = seededRandom(1)
const CONTENT = Buffer.from(Array.from({ length: 200_000 }, () => random() * 256))

async function setUp() {
  const server = await FileServer.start(CONTENT)
  onTestFinished(() => server.close())
  const path = scratch()('folder/b1c1.part')
  const network = {
    name: 'b1c1',
    title: 'tiny',
    folder: server.url,
    bytes: CONTENT.length,
    sha256: sha256Of(CONTENT),
    elo: 0,
  }
  const fetch = (
    report: (progress: Progress) => void = () => undefined,
    signal = new AbortController().signal,
  ) => download(network, path, { signal, report })
  const isWhole = () => readFileSync(path).equals(CONTENT)
  return { server, path, fetch, isWhole }
}

test('a download follows a redirection, and tells its progress to the end', async () => {
  const { fetch, isWhole } = await setUp()
  const shares: number[] = []
  await fetch(({ share }) => shares.push(share!))
  expect(isWhole()).toBe(true)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBe(1)
})

test('wherever connections break, and whether or not ranges are honoured, the file ends whole', async () => {
  const { server, path, fetch, isWhole } = await setUp()
  const faults = fc.record({
    breaksAfter: fc.integer({ min: 1, max: CONTENT.length - 1 }),
    ignoresRanges: fc.boolean(),
  })
  await fc.assert(
    fc.asyncProperty(
      fc.array(faults, { maxLength: 3 }),
      fc.boolean(),
      async (tries, ignoresRanges) => {
        rmSync(path, { force: true })
        for (server.faults of tries) await fetch().catch(() => undefined)
        server.faults = { ignoresRanges }
        await fetch()
        expect(isWhole()).toBe(true)
      },
    ),
    { numRuns: 20 },
  )
})

test('a download that is stopped goes on from what it has', async () => {
  const { server, path, fetch, isWhole } = await setUp()
  server.faults = { stallsAfter: 70_000 }
  const stop = new AbortController()
  const stopped = fetch(({ count }) => count === 70_000 && stop.abort(), stop.signal)
  await expect(stopped).rejects.toSatisfy((error) => error === stop.signal.reason)
  expect(statSync(path).size).toBe(70_000)
  server.faults = {}
  await fetch()
  await fetch()
  expect(server.starts).toEqual([0, 70_000])
  expect(isWhole()).toBe(true)
})

test('other bytes than the pinned ones are thrown away', async () => {
  const { server, path, fetch } = await setUp()
  server.content = Buffer.from(CONTENT).fill(0, 5, 50)
  await expect(fetch()).rejects.toThrow('wrong checksum')
  expect(existsSync(path)).toBe(false)
  server.content = Buffer.concat([CONTENT, CONTENT])
  await expect(fetch()).rejects.toThrow('more than the file holds')
})

test('a failure names the host and the cause', async () => {
  const { server, fetch } = await setUp()
  server.faults = { status: 404 }
  await expect(fetch()).rejects.toThrow(/Can't download b1c1 from 127.0.0.1:\d+: .*status 404/)
  server.faults = { breaksAfter: 10 }
  await expect(fetch()).rejects.toThrow('Another try goes on')
  server.close()
  await expect(fetch()).rejects.toThrow('ECONNREFUSED')
})

test('a full disk is named', async ({ skip }) => {
  skip(!existsSync('/dev/full'), 'needs /dev/full')
  const { path, fetch } = await setUp()
  await fetch()
  rmSync(path)
  symlinkSync('/dev/full', path)
  await expect(fetch()).rejects.toThrow('the disk is full')
})

test('the proxy that the environment names is used', async () => {
  const { server, fetch, isWhole } = await setUp()
  const target = new URL(server.url)
  const tunnels = new Set<string | undefined>()
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.add(request.url)
    const onward = connect(Number(target.port), target.hostname, () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(onward).pipe(socket)
    })
    for (const end of [socket, onward]) end.on('error', () => undefined)
  })
  vi.stubEnv('http_proxy', await listen(proxy)).stubEnv('no_proxy', '')
  onTestFinished(() => void (proxy.close(), vi.unstubAllEnvs()))
  await fetch()
  expect([...tunnels]).toEqual([target.host])
  expect(isWhole()).toBe(true)
})
