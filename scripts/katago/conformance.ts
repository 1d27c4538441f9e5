// Compares our evaluations with KataGo's, on positions from records: docs/inference.md.
// Usage: npx tsx scripts/katago/conformance.ts KATAGO NETWORK POSITIONS RECORD...
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { engineObjection } from '#core/engine/engine'
import { required } from '#core/errors'
import { seededUnit } from '#core/random'
import { Line } from '#core/record/line'
import { type History, Replay } from '#core/record/replay'
import { loadAddon } from '../../src-main/engine/addon'
import { GtpProcess } from '../../src-main/external/gtp-process'
import { openRecordFile } from '../../src-main/files/record-files'
import { kataGoCommand } from './peer'
import { questionOn } from './questions'
import { askKataGo, gapsBetween } from './raw-evaluation'

const MODEL = 1
const ALLOWED = { policy: 0.005, lead: 0.1 }

async function historiesIn(paths: readonly string[]): Promise<{ all: History[]; kos: History[] }> {
  const all: History[] = []
  const kos: History[] = []
  for (const path of paths) {
    const [tree] = (await openRecordFile(path)).games
    const replay = new Replay(tree)
    for (const node of tree.pathTo(Line.main(tree).end)) {
      replay.enter(node)
      const history = replay.situation().history
      const { start, moves } = history
      if (moves.length === 0 || start.ko !== undefined || engineObjection(start)) continue
      all.push(history)
      if (replay.position().ko !== undefined) kos.push(history)
    }
  }
  return { all, kos }
}

const [program = '', network = '', count = '', ...records] = process.argv.slice(2)
const { all, kos } = await historiesIn(records)
const questions = Array.from({ length: Number(count) }, (_, seed) => {
  const pool = seed % 5 === 0 && kos.length > 0 ? kos : all
  return questionOn(required(pool[Math.floor(seededUnit(seed) * pool.length)], 'A game'), seed)
  // KataGo loads its network anew for each size of board.
}).sort((a, b) => a.start.width - b.start.width || a.start.height - b.start.height)

const engine = new (loadAddon().Engine)()
const { shape } = await engine.loadModel(MODEL, gunzipSync(readFileSync(network)))
const kataGo = await GtpProcess.start(kataGoCommand(program, network, { rootPolicyOptimism: 0 }))
const widest = { policy: 0, lead: 0, winRate: 0, ownership: 0 }
for (const question of questions) {
  const ours = await engine.evaluate({ ...question, model: MODEL }, question.symmetry)
  const gaps = gapsBetween(ours, await askKataGo(kataGo, question))
  for (const name of ['policy', 'lead', 'winRate', 'ownership'] as const)
    widest[name] = Math.max(widest[name], gaps[name])
  if (gaps.policy <= ALLOWED.policy && gaps.lead <= ALLOWED.lead) continue
  console.error(JSON.stringify({ gaps, question }))
  process.exitCode = 1
}
await kataGo.quit()
console.log(JSON.stringify({ shape, positions: questions.length, widest }))
