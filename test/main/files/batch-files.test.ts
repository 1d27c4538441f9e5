import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { expect, test } from 'vitest'
import { batchFiles } from '../../../src-main/files/batch-files'
import { scratch } from '../../support/scratch'
import { zipOf } from '../../support/zips'

function folderOf(names: string[]) {
  const path = scratch()
  for (const name of names) {
    mkdirSync(dirname(path(name)), { recursive: true })
    const member = name === 'photos.zip' ? 'photo.jpg' : 'game.sgf'
    writeFileSync(path(name), /zip$/i.test(name) ? zipOf({ [member]: '(;)' }) : '(;)')
  }
  return path
}

test('records of one name get an output each, and plain SGF keeps its name', async () => {
  const path = folderOf(['a.RSGF', 'a.Sgf.Txt', 'a.ZIP', 'a.sgf', 'a.sgfs', 'b.1.sgf.txt'])
  const { files } = await batchFiles([path()], path('out'))
  expect(files.map(({ input, output = '' }) => `${basename(input)} ${basename(output)}`)).toEqual([
    'a.RSGF a-2.sgf',
    'a.Sgf.Txt a-3.sgf',
    'a.ZIP a-4.sgf',
    'a.sgf a.sgf',
    'a.sgfs a-5.sgf',
    'b.1.sgf.txt b.1.sgf',
  ])
})

test("other files are counted, but not folders, earlier results or macOS's metadata", async () => {
  const uncounted = ['._a.sgf', '.DS_Store', '__MACOSX/a.sgf', 'out/a.sgf', 'out/notes.txt']
  const path = folderOf(['club.sgf/a.sgf', 'club.sgf/notes.txt', 'photos.zip', ...uncounted])
  expect(await batchFiles([path()], path('out'))).toEqual({
    files: [{ input: path('club.sgf/a.sgf'), output: path('out/club.sgf/a.sgf') }],
    skipped: 2,
  })
})

test('a folder without records says what it has', async () => {
  const path = folderOf(['a.txt', 'b.txt'])
  await expect(batchFiles([path()], undefined)).rejects.toThrow('only 2 other files.')
})
