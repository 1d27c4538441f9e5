// Measures what variance reduction gains, on ten positions of the sample game. docs/rollouts.md
// gives the results. Usage: npx tsx scripts/variance.ts
import { join } from 'node:path'
import { searchSettings } from '#core/engine/settings'
import { required } from '#core/errors'
import { Line } from '#core/record/line'
import { Replay } from '#core/record/replay'
import { bestMoves } from '#core/rollout/pick-moves'
import { estimate } from '#core/rollout/statistics'
import { policyNamed } from '#core/trial/policy'
import { withTrials } from '#core/trial/runner'
import { EMPTY_TALLY } from '#core/trial/tally'
import { table } from '../src-main/cli/terminal'
import { BuiltInEngine, allThreads } from '../src-main/engine/built-in-engine'
import { openRecordFile } from '../src-main/files/record-files'
import { RESOURCES_PATH } from '../src-main/paths'

const SEEDS = 1000
const TRIALS = 256

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length

function variance(values: readonly number[]): number {
  const centre = mean(values)
  return (mean(values.map((value) => (value - centre) ** 2)) * values.length) / (values.length - 1)
}

const engine = new BuiltInEngine()
const threads = allThreads()
const [tree] = (await openRecordFile(join(RESOURCES_PATH, 'sample-game.sgf'))).games

/** The variance over seeds, as a share of what independent trials would have: for one move, and for the gap. */
async function ratios(moveNumber: number, policyName: string): Promise<number[]> {
  const node = Line.main(tree).nodeAfter(tree, moveNumber)
  const position = Replay.to(tree, node).position()
  const policy = required(policyNamed(policyName), 'The policy')
  const ranker = {
    engine,
    holder: { tree },
    line: Line.main(tree),
    settings: searchSettings({ threads }),
    signal: undefined,
  }
  const runs: { rates: number[]; independent: number }[] = []
  for (const move of await bestMoves(ranker, node, 2)) {
    const estimates = []
    for (let seed = 0; seed < SEEDS; seed++) {
      const trials = await engine.runTrials({
        position,
        move,
        policy,
        seed,
        firstIndex: 0,
        count: TRIALS,
        threads,
        device: 'auto',
      })
      estimates.push(
        estimate(withTrials(EMPTY_TALLY, required(trials, 'The trials')), position.komi),
      )
    }
    const rates = estimates.map(({ blackWinRate }) => blackWinRate)
    runs.push({ rates, independent: mean(estimates.map(({ stdErr }) => stdErr ** 2)) })
  }
  const gaps = runs[0]?.rates.map((rate, seed) => rate - (runs[1]?.rates[seed] ?? NaN)) ?? []
  const independent = mean(runs.map((run) => run.independent))
  return [
    mean(runs.map(({ rates }) => variance(rates))) / independent,
    variance(gaps) / (2 * independent),
  ]
}

const rows: number[][] = []
for (let moveNumber = 0; moveNumber < 30; moveNumber += 3) {
  rows.push([...(await ratios(moveNumber, 'light')), ...(await ratios(moveNumber, 'tactical'))])
}
const means = [0, 1, 2, 3].map((column) => mean(rows.map((row) => row[column] ?? NaN)))
console.log(
  table('lrrrr', [
    ['After move', 'light: one move', 'gap', 'tactical: one move', 'gap'],
    ...[...rows, means].map((row, i) => [
      i < rows.length ? 3 * i : 'Mean',
      ...row.map((ratio) => ratio.toFixed(2)),
    ]),
  ]),
)
