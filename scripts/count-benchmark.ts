// Counts finished games without looking at their marks, and compares the margins with their results
// and with GNU Go's. Usage: tsx scripts/count-benchmark.ts NETWORK RECORD...
import { spawnSync } from 'node:child_process'
import { proposeDead } from '#core/count/finding'
import { formatScore, marginIn } from '#core/count/marks'
import { countRecord } from '#core/count/record-count'
import { Line } from '#core/record/line'
import { Replay } from '#core/record/replay'
import { preferredModel } from '../src-main/cli/chosen-model'
import { engine } from '../src-main/cli/engine'
import { openRecordFile } from '../src-main/files/record-files'

function gnuGoMargin(path: string, scoring: 'area' | 'territory'): number | undefined {
  const rules = scoring === 'area' ? '--chinese-rules' : '--japanese-rules'
  const { stdout } = spawnSync('gnugo', ['--mode', 'gtp', rules, '--infile', path], {
    input: 'final_score\n',
    encoding: 'utf8',
    timeout: 20_000,
  })
  return marginIn(stdout.replace('=', ''))
}

const [network, ...paths] = process.argv.slice(2)
const model = await preferredModel({ model: network })
const seconds: number[] = []
let matches = 0
console.log('record\trecorded\tYomi\tGNU Go\topen points\tunsure stones')
for (const path of paths) {
  const [tree] = (await openRecordFile(path)).games
  const { end } = Line.main(tree)
  const replay = Replay.to(tree, end)
  const started = performance.now()
  const finding = await proposeDead(engine, replay.position(), model)
  const { count, account } = countRecord(tree, end, finding)
  seconds.push((performance.now() - started) / 1000)
  if (count.blackLead === marginIn(replay.info.result)) {
    matches++
    continue
  }
  const peer = gnuGoMargin(path, account.ruleset.scoring)
  const results = [count.blackLead, peer].map((lead) =>
    lead === undefined ? '' : formatScore(lead),
  )
  console.log(
    [path, replay.info.result, ...results, count.open.length, finding.unsure.length].join('\t'),
  )
}
seconds.sort((a, b) => a - b)
const [median, longest] = [seconds[seconds.length >> 1], seconds.at(-1)].map((each) =>
  each?.toFixed(2),
)
console.log(`${matches} of ${paths.length} match. Median ${median} s, longest ${longest} s.`)
