import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { sep } from 'node:path'
import { zipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { entriesOf } from '#core/library/entries'
import { inEnglish } from '#core/messages/translator'
import { IndexCache } from '../../../src-main/library/index-cache'
import { LibraryFolder } from '../../../src-main/library/library-folder'
import { LiveLibrary } from '../../../src-main/library/live-library'
import { scratch } from '../../support/scratch'

const CONTEXT = { signal: new AbortController().signal, report: () => undefined }
const record = (black: string) => `(;SZ[9]PB[${black}];B[ee])`

function shelf() {
  const path = scratch()
  mkdirSync(path('games/club'), { recursive: true })
  writeFileSync(path('games/a.sgf'), record('Ann'))
  writeFileSync(path('games/club/two.sgf'), record('Ben') + record('Cy'))
  const cache = new IndexCache(path('cache/index'))
  /** As a new start of the program would. */
  const list = async (name = 'games') => {
    const folder = new LibraryFolder(path(name), cache)
    const read = await folder.refresh(CONTEXT)
    const rows = entriesOf(folder.files).map(
      ({ card, file }) => card?.black ?? inEnglish(file.failure!),
    )
    return { read, rows: rows.sort() }
  }
  return { path, cache, list }
}

test('only what has changed is read again', async () => {
  const { path, list } = shelf()
  expect(await list()).toEqual({ read: 2, rows: ['Ann', 'Ben', 'Cy'] })
  expect(await list()).toEqual({ read: 0, rows: ['Ann', 'Ben', 'Cy'] })
  writeFileSync(path('games/a.sgf'), record('Amy'))
  expect(await list()).toEqual({ read: 1, rows: ['Amy', 'Ben', 'Cy'] })
})

test("the index forgets what is gone, and leaves a neighbouring folder's files alone", async () => {
  const { path, list, cache } = shelf()
  mkdirSync(path('games 2'))
  writeFileSync(path('games 2/d.sgf'), record('Di'))
  await list('games 2')
  await list()
  rmSync(path('games/club'), { recursive: true })
  await list()
  expect([...(await cache.under(path())).keys()]).toEqual([
    path('games 2/d.sgf'),
    path('games/a.sgf'),
  ])
})

test.each<[string, (index: string) => unknown]>([
  ['deleted', (index) => rmSync(index)],
  ['damaged', (index) => writeFileSync(index, 'rubbish '.repeat(999))],
  ['left locked by a crash', (index) => mkdirSync(`${index}.lock`)],
])('an index that was %s is made anew', async (_fate, befall) => {
  const { path, list } = shelf()
  const first = await list()
  befall(path('cache/index'))
  expect(await list()).toEqual(first)
  expect((await list()).read).toBe(0)
})

test("the library works where its index can't be written", async () => {
  const { path, list } = shelf()
  writeFileSync(path('cache'), 'not a folder')
  expect((await list()).rows).toEqual(['Ann', 'Ben', 'Cy'])
})

test('a bad file is listed with its reason, and what is no record is passed over', async () => {
  const { path, list } = shelf()
  writeFileSync(path('games/empty.sgf'), '')
  for (const name of ['notes.txt', '._a.sgf']) writeFileSync(path(`games/${name}`), 'x')
  writeFileSync(path('games/photos.zip'), zipSync({ 'a.jpg': new Uint8Array(3) }))
  symlinkSync(path('games'), path('games/loop.sgf'))
  symlinkSync(path('nowhere'), path('games/dangling.sgf'))
  expect((await list()).rows).toEqual([
    'Ann',
    'Ben',
    "Can't open empty.sgf: The file is empty.",
    'Cy',
  ])
})

test('a live library follows the disk, and takes nested folders as one', async () => {
  const { path, cache } = shelf()
  const failures: unknown[] = []
  const library = new LiveLibrary(cache, {
    changed: () => undefined,
    failed: (error) => failures.push(error),
  })
  onTestFinished(() => library.close())
  const listed = () =>
    expect.poll(
      () =>
        library.entries
          .map(({ file, card }) => `${file.name.replaceAll(sep, '/')} ${card?.black}`)
          .sort(),
      { timeout: 20_000 },
    )
  for (const name of ['games/club', 'games', 'games/club']) await library.add(path(name))
  await listed().toEqual(['a.sgf Ann', 'club/two.sgf Ben', 'club/two.sgf Cy'])

  writeFileSync(path('games/club/two.sgf'), record('Di'))
  renameSync(path('games/a.sgf'), path('games/b.sgf'))
  await listed().toEqual(['b.sgf Ann', 'club/two.sgf Di'])
  renameSync(path('games/club'), path('games/old'))
  await listed().toEqual(['b.sgf Ann', 'old/two.sgf Di'])
  writeFileSync(path('games/old/three.sgf'), record('Ed'))
  await listed().toEqual(['b.sgf Ann', 'old/three.sgf Ed', 'old/two.sgf Di'])

  mkdirSync(path('new/deep'), { recursive: true })
  renameSync(path('new'), path('games/new'))
  rmSync(path('games/old'), { recursive: true })
  await listed().toEqual(['b.sgf Ann'])
  writeFileSync(path('games/new/deep/c.sgf'), record('Flo'))
  await listed().toEqual(['b.sgf Ann', 'new/deep/c.sgf Flo'])
  expect([library.folders.length, failures]).toEqual([1, []])
})
