import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DrillProgress } from '../../../src-main/files/drill-progress'
import { FIXTURES } from '../../support/programs'
import { scratch } from '../../support/scratch'

test('progress in format 1 is gone on from', async () => {
  const path = scratch()
  copyFileSync(join(FIXTURES, 'stored/drills-format-1.json'), path('drills.json'))
  const memory = await new DrillProgress(path()).record(
    '0123456789abcdef',
    'right',
    new Date('2026-01-13T12:00Z'),
  )
  expect(memory.answers).toBe(2)
  expect(memory.due > '2026-01-20').toBe(true)
})

test('answers that are saved at once are all kept', async () => {
  const path = scratch()
  await Promise.all(['a', 'b', 'c'].map((key) => new DrillProgress(path()).record(key, 'wrong')))
  const later = new DrillProgress(path())
  await later.load()
  expect(Object.keys(later.memories).sort()).toEqual(['a', 'b', 'c'])
})

test.each([
  ['{"version": 2, "cards": []}', 'a later version of Yomi'],
  ['{"version": 1, "drills": {"a"', "Can't read"],
])('the file %s is never written over', async (text, complaint) => {
  const path = scratch()
  writeFileSync(path('drills.json'), text)
  await expect(new DrillProgress(path()).record('a', 'right')).rejects.toThrow(complaint)
  expect(readFileSync(path('drills.json'), 'utf8')).toBe(text)
})
