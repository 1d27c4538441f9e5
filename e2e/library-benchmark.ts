// Times a library that is made of so many copies of the given records, by the command and in the
// window. Run it under a display: npx tsx e2e/library-benchmark.ts FILES RECORD...
import { copyFileSync, mkdirSync } from 'node:fs'
import { extname } from 'node:path'
import { makeFolder, yomiJson } from '../test/support/programs'
import { YomiApp } from './yomi-app'

const FILES_A_FOLDER = 500
const SCROLL = { frames: 300, pixelsAFrame: 80 }

const [files, ...records] = process.argv.slice(2)
const [path, remove] = makeFolder()
process.env.XDG_CONFIG_HOME = path('config')

for (let i = 0; i < Number(files); i++) {
  const [folder, record] = [`games/${Math.floor(i / FILES_A_FOLDER)}`, records[i % records.length]]
  mkdirSync(path(folder), { recursive: true })
  copyFileSync(record, path(`${folder}/${i}${extname(record)}`))
}

async function timed(name: string, work: () => Promise<unknown>) {
  const started = performance.now()
  await work()
  console.log(`${name}: ${((performance.now() - started) / 1000).toFixed(2)} s`)
}

// Electron is found through the usual cache, so the window starts before that is changed.
const app = await YomiApp.launch(path('profile'), [], { XDG_CACHE_HOME: path('cache') })
process.env.XDG_CACHE_HOME = path('cache')
await timed('yomi library, indexing', () => yomiJson('library', path('games')))
await timed('yomi library, again', () => yomiJson('library', path('games')))

// tsx wraps the functions that are sent there in a helper of its own.
for (const each of [app.electron, app.page]) await each.evaluate('globalThis.__name = (f) => f')
await app.answerDialogs({ path: path('games') })
await timed('the window, from the index', async () => {
  await app.press('Control+Shift+o')
  await app.page.getByRole('gridcell').first().waitFor()
})
await timed('sorting by name', async () => {
  await app.button('Black').click()
  await app.page.locator('[aria-sort=ascending]').waitFor()
})
const frames = await app.page.getByRole('grid').evaluate(async (grid, { frames, pixelsAFrame }) => {
  const seen = []
  for (let last = await new Promise(requestAnimationFrame); seen.length < frames;) {
    grid.scrollBy(0, pixelsAFrame)
    const now = await new Promise(requestAnimationFrame)
    seen.push({
      milliseconds: now - last,
      hasGap: grid.querySelector('.whole:not(.failure)') !== null,
    })
    last = now
  }
  return seen
}, SCROLL)
const times = frames.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b)
const [median, slow] = [0.5, 0.95].map((share) =>
  times[Math.floor(share * times.length)].toFixed(0),
)
const gaps = frames.filter(({ hasGap }) => hasGap).length
console.log(
  `scrolling: ${median} ms a frame, ${slow} at the 95th percentile, ${gaps} with rows missing`,
)
await app.quit()
remove()
