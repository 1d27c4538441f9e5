// Evaluations a second inside a search, Yomi's and KataGo's by turns, on positions of one game.
// docs/inference.md gives the results. Usage: npx tsx scripts/katago/speed.ts --help
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { Command } from 'commander'
import { analyse } from '#core/analysis/analyse'
import { searchSettings } from '#core/engine/settings'
import { required } from '#core/errors'
import { Line } from '#core/record/line'
import { median } from '../../src-main/cli/bench/measure'
import { BuiltInEngine } from '../../src-main/engine/built-in-engine'
import { openRecordFile } from '../../src-main/files/record-files'
import { kataGoArguments } from './peer'

const options = new Command()
  .requiredOption('--network <file>')
  .requiredOption('--record <file>', 'a game in SGF')
  .option('--katago <program>', 'without it, two threads are measured against one')
  .option('--kernels <names>', "Yomi's, with commas between", 'avx2')
  .option('--positions <n>', 'for each round', Number, 3)
  .option('--visits <n>', 'for each position', Number, 100)
  .option('--rounds <n>', 'how many to take the median of', Number, 5)
  .parse()
  .opts<{
    network: string
    record: string
    katago?: string
    kernels: string
    positions: number
    visits: number
    rounds: number
  }>()
const { network, record, katago, positions, visits } = options
const [tree] = (await openRecordFile(record)).games
const nodes = tree.pathTo(Line.main(tree).end).map(({ id }) => id)

async function yomiSpeed(kernel: string, threads: number): Promise<number> {
  const engine = new BuiltInEngine({ kernel })
  const { engine: name } = await engine.models.load(network)
  const settings = searchSettings({ threads }, { name, speed: 0 })
  const started = performance.now()
  for (let i = 0; i < positions; i++) {
    const node = required(nodes[Math.floor(((i + 0.5) * nodes.length) / positions)], 'A node')
    const search = engine.openSearch('foreground')
    await analyse(search, { tree }, { node, settings, visits })
    search.close()
  }
  const seconds = (performance.now() - started) / 1000
  const evaluations = await engine.models.evaluationCount(name)
  engine.models.release(name)
  return evaluations / seconds
}

/** Its own benchmark, which leaves out loading too, and runs the network at the board's size. */
async function kataGoSpeed(program: string): Promise<number> {
  const amounts = ['-t', 1, '-n', positions, '-v', visits].map(String)
  const words = ['benchmark', ...kataGoArguments(network), '-sgf', record, ...amounts]
  const { stdout } = await promisify(execFile)(program, words)
  const figures = Array.from(stdout.matchAll(/nnEvals\/s = ([\d.]+)/g), ([, speed]) => speed)
  return Number(required(figures.at(-1), "KataGo's speed"))
}

const kernels = options.kernels.split(',')
const rounds: { kernel: string; speed: number; baseline: number }[] = []
for (let round = 0; round < options.rounds; round++) {
  const peer = katago === undefined ? undefined : await kataGoSpeed(katago)
  for (const kernel of kernels) {
    const alone = await yomiSpeed(kernel, 1)
    const speed = peer === undefined ? await yomiSpeed(kernel, 2) : alone
    rounds.push({ kernel, speed, baseline: peer ?? alone })
  }
}
for (const kernel of kernels) {
  const own = rounds.filter((round) => round.kernel === kernel)
  const ratios = own.map(({ speed, baseline }) => speed / baseline)
  const figures = {
    speed: median(own.map(({ speed }) => speed)),
    baseline: median(own.map(({ baseline }) => baseline)),
    ratio: median(ratios),
    lowest: Math.min(...ratios),
    highest: Math.max(...ratios),
  }
  const told = Object.entries(figures).map(([name, figure]) => `${name} ${figure.toPrecision(3)}`)
  console.log(`${kernel}: ${told.join(', ')}`)
}
