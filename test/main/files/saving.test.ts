import {
  chmodSync,
  copyFileSync,
  lstatSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { changeSince, openRecordFile, saveRecordFile } from '../../../src-main/files/record-files'
import { gameOf } from '../../support/games'
import { FIXTURES, YOMI, startProgram, startYomi, yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const OLD = '(;SZ[9]C[the old file])'
const largeRecord = (nodes: number) => `(;SZ[9]${';C[a comment of some length]'.repeat(nodes)})`

test('a write that the system cuts short leaves the old file whole, and says why', async () => {
  const path = scratch()
  writeFileSync(path('large.sgf'), largeRecord(2000))
  writeFileSync(path('old.sgf'), OLD)
  // A limit on file size fails just as a full disk does: first a short write, then an error.
  const command = [
    '-c',
    'ulimit -f 8; exec "$@"',
    'sh',
    process.execPath,
    YOMI,
    'convert',
    path('large.sgf'),
    '-o',
    path('old.sgf'),
  ]
  const { code, stderr } = await startProgram('sh', command).finished
  expect([code, stderr]).toEqual([1, expect.stringContaining('larger than the system allows')])
  expect(readFileSync(path('old.sgf'), 'utf8')).toBe(OLD)
  expect(readdirSync(path()).sort()).toEqual(['large.sgf', 'old.sgf'])
})

test('a kill in mid-save leaves the old file whole', async () => {
  const path = scratch()
  writeFileSync(path('large.sgf'), largeRecord(600_000))
  writeFileSync(path('old.sgf'), OLD)
  const { child, finished } = startYomi('convert', path('large.sgf'), '-o', path('old.sgf'))
  await vi.waitUntil(() => readdirSync(path()).some((name) => name.endsWith('.tmp')), {
    interval: 1,
    timeout: 50_000,
  })
  child.kill('SIGKILL')
  await finished
  expect(readFileSync(path('old.sgf'), 'utf8')).toBe(OLD)
})

test('a read-only folder or file is refused', async () => {
  const path = scratch()
  writeFileSync(path('old.sgf'), OLD)
  // Root may write anywhere, so it gives up that power for the command.
  const asUser = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : ['env']
  const convert = () =>
    startProgram(asUser[0], [
      ...asUser.slice(1),
      process.execPath,
      YOMI,
      'convert',
      path('old.sgf'),
      '-o',
      path('old.sgf'),
    ]).finished
  for (const locked of [path(), path('old.sgf')]) {
    chmodSync(locked, 0o555)
    expect(await convert()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('permission is denied'),
    })
    chmodSync(locked, 0o755)
  }
  expect(readFileSync(path('old.sgf'), 'utf8')).toBe(OLD)
})

test("saving keeps a file's mode, and a link to it", async () => {
  const path = scratch()
  writeFileSync(path('real.sgf'), OLD, { mode: 0o600 })
  symlinkSync(path('real.sgf'), path('link.sgf'))
  await saveRecordFile(path('link.sgf'), [gameOf('E5')])
  expect(lstatSync(path('link.sgf')).isSymbolicLink()).toBe(true)
  expect(statSync(path('real.sgf')).mode & 0o777).toBe(0o600)
  expect(readFileSync(path('real.sgf'), 'utf8')).toContain(';B[ee]')
})

test("another program's change is noticed, and our own save is not one", async () => {
  const path = scratch()('game.sgf')
  const origin = await saveRecordFile(path, [gameOf('E5')])
  expect(await changeSince(path, origin.digest)).toBeUndefined()
  writeFileSync(path, OLD)
  expect(await changeSince(path, origin.digest)).toBeDefined()
})

test('an imported file is never overwritten', async () => {
  const path = scratch()('game.gib')
  copyFileSync(join(FIXTURES, 'faults/import-pass-a.gib'), path)
  expect(await yomi('convert', path, '-o', path)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('GIB original'),
  })
  expect(readFileSync(path, 'utf8')).toMatch(/^\\HS/)
})

test('a file past the size limit is refused', async () => {
  const path = scratch()('huge.sgf')
  writeFileSync(path, '')
  truncateSync(path, 401 * 2 ** 20)
  await expect(openRecordFile(path)).rejects.toThrow('larger than 400 MB')
})

test('a file that grows past 64 MB as UTF-8 still opens', async () => {
  const path = scratch()('large.sgf')
  const comment = Buffer.alloc(46 * 2 ** 20, Buffer.from([0xc6, 0xe5]))
  writeFileSync(
    path,
    Buffer.concat([Buffer.from('(;SZ[9]CA[GBK]C['), comment, Buffer.from('];B[ee])')]),
  )
  await yomiJson('convert', path, '-o', path)
  expect(statSync(path).size).toBeGreaterThan(64 * 2 ** 20)
  expect(await yomiJson('info', path)).toMatchObject({ encoding: 'UTF-8', mainLineMoves: 1 })
})

test("a record that won't fit in memory gets a plain message", async () => {
  const path = scratch()('large.sgf')
  writeFileSync(path, largeRecord(600_000))
  const { finished } = startProgram(process.execPath, [
    '--max-old-space-size=100',
    YOMI,
    'info',
    path,
  ])
  expect(await finished).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Can't open.*not enough memory.*\n$/),
  })
})
