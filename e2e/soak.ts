// Uses the real app at random, and fails on any error, a leak, or a saved result that has shrunk:
//   xvfb-run -a npx tsx e2e/soak.ts [--network FILE] [--snapshots FOLDER] MINUTES RECORD...
import assert from 'node:assert/strict'
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { expect } from '@playwright/test'
import type { Command } from '#core/ipc/commands'
import { LANGUAGES } from '#core/messages/languages'
import { entryTexts, parseEntry } from '#core/results/entries'
import { pause } from '#core/waiting'
import { game, seededRandom } from '../test/support/games'
import { LACKS_KATAGO, kataGoCommand } from '../test/support/katago'
import { GNU_GO, makeFolder, yomi } from '../test/support/programs'
import { L_GROUP, drawn } from '../test/support/shapes'
import { YomiApp } from './yomi-app'

/** The records and results of an hour fit in this, after a garbage collection. */
const MOST_HEAP_MEGABYTES = 64

const { values: flags, positionals } = parseArgs({
  options: { network: { type: 'string' }, snapshots: { type: 'string' } },
  allowPositionals: true,
})
const [minutes, ...records] = positionals
const [path, remove] = makeFolder()
const random = seededRandom(1)
const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]

const files = ['problem.sgf', ...records.map((_, i) => `record-${i}.sgf`)]
writeFileSync(path(files[0]), drawn(L_GROUP).sgf)
for (const [i, record] of records.entries()) await yomi('convert', record, '-o', path(files[i + 1]))
mkdirSync(path('games'))
for (const name of files) copyFileSync(path(name), path(`games/${name}`))
const engines = [
  { name: 'gnugo', command: `${GNU_GO} --mode gtp --level 1` },
  ...(LACKS_KATAGO
    ? []
    : (['analysis', 'gtp'] as const).map((name) => ({
        name,
        command: kataGoCommand(name, path(`${name}.cfg`)),
      }))),
]
mkdirSync(path('profile'))
writeFileSync(path('profile/engines.json'), JSON.stringify({ version: 1, engines }))

const app = await YomiApp.launch(
  path('profile'),
  [...files, 'games'].map((name) => path(name)),
  { XDG_CACHE_HOME: path('cache') },
)
// tsx wraps functions in this helper, which those that are sent to the app can't take along.
await app.electron.evaluate('globalThis.__name = (named) => named')
const send = (command: Command) => app.page.evaluate((each) => window.yomi.send(each), command)
const anyEngine = () => pick([null, null, ...engines.slice(1).map(({ name }) => name)])
const currentFile = async () => /[\w-]+\.sgf/.exec(await app.page.title())![0]
const deepest = new Map<string, number>()

function effortsIn(name: string) {
  const efforts = new Map<string, number>()
  for (const node of game(readFileSync(path(name), 'utf8')).walk()) {
    for (const { fields } of ['YMA', 'YMR', 'YMC']
      .flatMap((each) => entryTexts(node, each))
      .map(parseEntry)) {
      const key = `${name} ${fields.position} ${fields.engine ?? fields.move} ${fields.network}`
      efforts.set(key, Math.max(efforts.get(key) ?? 0, Number(fields.playouts ?? fields.trials)))
    }
  }
  return efforts
}

/** What the window showed is in the file, and so is all that earlier saves had. */
async function saveAndCheck() {
  await app.press('Escape', 'Escape')
  const leave = app.button('Stop playing, and keep the record')
  if (await leave.isVisible()) await leave.click()
  await expect(app.page.getByText('Engine idle')).toBeVisible({ timeout: 60_000 })
  await pause(300)
  const name = await currentFile()
  const shown = await app.region('Rollouts').locator('.trials').allTextContents()
  await send({ type: 'save' })
  const saved = effortsIn(name)
  for (const trials of shown)
    assert(
      [...saved.values()].includes(Number(trials.replaceAll(',', ''))),
      `${trials} trials were not saved`,
    )
  for (const [key, effort] of deepest)
    assert(!key.startsWith(name) || (saved.get(key) ?? 0) >= effort, `${key} was lost`)
  for (const [key, effort] of saved) deepest.set(key, effort)
}

async function reopen() {
  await saveAndCheck()
  await app.answerDialogs({ path: path(await currentFile()), buttons: ['Save'] })
  await app.press('Control+w')
  await pause(200)
  await send({ type: 'open' })
}

async function clickBoard() {
  const stones = await app.stones.count()
  const box = await (
    stones > 0 && random() < 0.5
      ? app.stones.nth(Math.floor(random() * stones))
      : app.region('Board').locator('.surface')
  )
    .boundingBox({ timeout: 1000 })
    .catch(() => null)
  if (box) await app.page.mouse.click(box.x + box.width * random(), box.y + box.height * random())
}

async function solve() {
  await app.press(pick(['l', 'l', 'Shift+L']))
  for (let i = 0; i < 2; i++) {
    await clickBoard()
    await pause(300)
  }
  await send({ type: 'add-proof', first: pick(['B', 'W']) })
}

async function useLibrary() {
  await send({ type: 'show-library', isShown: true })
  await app.page.getByLabel('Search the library').fill(pick(['', '', 'record', '19x19']))
  await app.answerDialogs({ buttons: ['Review'] })
  await send({ type: pick(['review-library', 'review-library', 'drill', 'work-through-problems']) })
  await pause(random() * 4000)
  await send({ type: 'show-library', isShown: false })
  await pause(200)
  if (!(await app.page.title()).startsWith('Drills')) return
  await clickBoard()
  await pause(1000)
  await app.chooseFromMenu('close-record')
  await pause(300)
}

async function workInEveryTab() {
  for (let tab = 0; tab < files.length; tab++) {
    await app.press(pick(['F2', 'c']), 'Control+Tab')
    await pause(1000)
  }
}

const navigate = () =>
  app.press(
    pick(['ArrowDown', 'ArrowDown', 'ArrowUp', 'PageDown', 'PageUp', 'ArrowRight', 'Home', 'n']),
  )
const ACTIONS: Record<string, () => Promise<unknown>> = {
  navigate,
  browse: async () => {
    for (let i = 0; i < 12; i++) await navigate()
  },
  analyse: () => app.press('Space'),
  'roll out': async () => {
    await send({
      type: 'set-preferences',
      changes: {
        rolloutMethod: pick(['network', 'playouts']),
        rolloutTrials: Math.ceil(random() * 20_000),
      },
    })
    await app.press(pick(['r', 'c']))
  },
  review: () => send({ type: 'review', scope: { visits: 16 } }),
  play: () =>
    pick([clickBoard, () => app.press('Enter'), () => app.chooseFromMenu('toggle-opponent')])(),
  learn: () => app.press(pick(['y', 'Shift+Y', 'w', 'b', 'Control+1', 'Control+2', 'Control+3'])),
  'preview a handout': async () => {
    await app.press('h')
    await app.page.getByLabel('As problems').setChecked(random() < 0.5)
    await app.press('Escape')
  },
  solve,
  'use the library': useLibrary,
  'work in every tab': workInEveryTab,
  'switch language': async () => {
    for (const language of [pick(LANGUAGES), 'en'] as const) {
      await send({ type: 'set-preferences', changes: { language } })
      await pause(200)
    }
  },
  save: saveAndCheck,
  reopen,
  'switch file': () => app.press('Control+Tab'),
  'switch engine': () =>
    send({
      type: 'set-preferences',
      changes: {
        engine: anyEngine(),
        secondEngine: anyEngine(),
        comparesEngines: random() < 0.3,
        opponentEngine: pick([null, 'gnugo']),
        showOwnership: random() < 0.5,
      },
    }),
  'stop engine': () => send({ type: 'stop-engine', name: pick(engines).name }),
}

const devTools = await app.page.context().newCDPSession(app.page)

async function checkMemory() {
  const metrics = await app.electron.evaluate(({ app }) => app.getAppMetrics())
  const mainHeap = await app.electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('vm').runInNewContext('gc()')
    return process.memoryUsage().heapUsed
  })
  await app.page.requestGC()
  const pageHeap = (await devTools.send('Runtime.getHeapUsage')).usedSize
  const describe = (name: string, type: string, heapBytes: number) => {
    const kilobytes = metrics.find((each) => each.type === type)?.memory.workingSetSize ?? 0
    const heap = Math.round(heapBytes / 2 ** 20)
    assert(heap <= MOST_HEAP_MEGABYTES, `The ${name} heap holds ${heap} MB`)
    return `${name} ${Math.round(kilobytes / 1024)} MB (heap ${heap})`
  }
  return `${describe('main', 'Browser', mainHeap)}, ${describe('page', 'Tab', pageHeap)}`
}

/** For a comparison in Chromium's developer tools. */
async function takeSnapshot(name: string) {
  if (!flags.snapshots) return
  await app.electron.evaluate(
    (_, file) => process.getBuiltinModule('v8').writeHeapSnapshot(file),
    resolve(flags.snapshots, `${name}.heapsnapshot`),
  )
}

if (flags.network) {
  await app.answerDialogs({ path: resolve(flags.network) })
  await send({ type: 'add-network' })
  await expect(app.page.getByText(/^Network /)).toBeVisible({ timeout: 60_000 })
}
await send({ type: 'show-library', isShown: false })
await send({
  type: 'set-preferences',
  changes: { memoryMegabytes: 64, solverSeconds: 2, secondsPerMove: 0.3 },
})
let actions = 0
try {
  for (let minute = 1; minute <= Number(minutes); minute++) {
    for (const end = Date.now() + 60_000; Date.now() < end; actions++) {
      await pick(Object.values(ACTIONS))()
      await pause(random() * 700)
      assert.deepEqual(app.errors, [])
      const log = path('profile/yomi.log')
      assert(!existsSync(log), existsSync(log) ? readFileSync(log, 'utf8') : '')
    }
    await saveAndCheck()
    console.log(
      `Minute ${minute}: ${actions} actions, ${deepest.size} results kept, ${await checkMemory()}`,
    )
    if (minute % 10 === 0) await takeSnapshot(`minute-${minute}`)
  }
  await app.answerDialogs({ buttons: files.map(() => 'Save') })
  for (let tab = 0; tab < files.length; tab++) {
    await app.chooseFromMenu('close-record')
    await pause(3000)
  }
  await pause(5000)
  console.log(`With every tab closed: ${await checkMemory()}`)
  await takeSnapshot('closed')
} finally {
  await app.kill()
  await pause(1000)
  remove()
}
