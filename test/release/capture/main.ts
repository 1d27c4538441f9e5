// Pins a release: xvfb-run -a -s '-screen 0 1920x1200x24' npx tsx test/release/capture/main.ts CHECKOUT OUT
// CHECKOUT is the release, built. OUT must be new, since what a release wrote is never replaced.
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { Installation } from '../installation'
import { flagsOf, outcomesOf, queueTrafficOf } from './commands'
import { extend, writeRecords } from './records'
import { useWindow } from './window'

/** Settings and recovery copies hold paths, so this one says nothing of its machine. */
const FOLDER = '/tmp/go-games'
const ENGINES = {
  gnugo: 'gnugo --mode gtp --level 1',
  first: 'yomi gtp --threads 1',
  second: 'yomi gtp --no-network',
}
const KEPT = [
  'rollouts',
  'extended',
  'records',
  'damaged.sgf',
  'Yomi/settings.json',
  'Yomi/engines.json',
  'unsaved.yomi-recovery',
]

const [checkout, out] = process.argv.slice(2).map((path) => resolve(path))
mkdirSync(out)
mkdirSync(FOLDER)
const keep = (name: string, data: unknown) =>
  writeFileSync(join(out, name), `${JSON.stringify(data, null, 2)}\n`)

try {
  const yomi = new Installation(FOLDER, checkout)
  symlinkSync(join(checkout, 'bin/yomi.js'), yomi.path('yomi'))
  process.env.PATH = [FOLDER, process.env.PATH, '/usr/games'].join(delimiter)
  for (const [name, command] of Object.entries(ENGINES))
    await yomi.run(`engines add ${name} "${command}"`)

  const extensions = await writeRecords(yomi, checkout)
  keep('shown-settings.json', await useWindow(yomi, checkout))
  const extended = []
  for (const extension of [...extensions, { file: 'variation.sgf', trials: 300 }])
    extended.push(await extend(yomi, extension))
  keep('extended.json', extended)
  keep('flags.json', await flagsOf(yomi))
  keep('outcomes.json', await outcomesOf(yomi))
  keep('reviewed-moves.json', JSON.parse(yomi.read('moves.json')))
  keep('queue.json', await queueTrafficOf(yomi))
  for (const name of KEPT) cpSync(yomi.path(name), join(out, name), { recursive: true })
} finally {
  rmSync(FOLDER, { recursive: true, force: true, maxRetries: 5 })
}
