import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { writeAtomically } from '../../../src-main/files/atomic-write'
import { whenNotBusy } from '../../../src-main/files/busy-files'
import { scratch } from '../../support/scratch'

test('a file that another program has open for a moment is saved all the same', async () => {
  const path = scratch()('game.sgf')
  writeFileSync(path, 'old')
  const hold = `fs.openSync(process.argv[1]); console.log(); setTimeout(() => {}, 500)`
  const reader = spawn(process.execPath, ['-e', hold, path])
  const ended = once(reader, 'exit')
  await once(reader.stdout, 'data')
  await writeAtomically(path, 'new')
  expect(readFileSync(path, 'utf8')).toBe('new')
  await ended
})

test.each([
  ['win32', 'EPERM', 'done'],
  ['win32', 'ENOSPC', 'ENOSPC'],
  ['linux', 'EPERM', 'EPERM'],
] as const)('on %s, one %s comes to: %s', async (platform, code, outcome) => {
  const work = vi.fn().mockRejectedValueOnce({ code }).mockResolvedValue('done')
  expect(await whenNotBusy(work, platform).catch((error) => error.code)).toBe(outcome)
})
