// Plays Yomi against KataGo with one network, each opening once with each colour. docs/inference.md
// gives the results. Usage: npx tsx scripts/katago/match.ts --help
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { Command } from 'commander'
import { type Move, formatVertex } from '#core/go/coordinates'
import { type GtpPlayer, Referee } from '#core/match/referee'
import { type GameResult, standingsOf } from '#core/match/standings'
import { loadAddon } from '../../src-main/engine/addon'
import { GtpProcess } from '../../src-main/external/gtp-process'
import { PACKAGE_ROOT } from '../../src-main/paths'
import { evenOpenings } from './openings'
import { kataGoCommand } from './peer'
import { order } from './raw-evaluation'

const KOMI = 7.5
const MODEL = 1

const options = new Command()
  .requiredOption('--katago <program>')
  .requiredOption('--network <file>')
  .option(
    '--yomi <command>',
    "Yomi's GTP command",
    `node "${join(PACKAGE_ROOT, 'bin/yomi.js')}" gtp`,
  )
  .option('--size <n>', "the board's side", Number, 9)
  .option('--games <n>', 'how many games', Number, 200)
  .option('--visits <n>', 'for each move', Number, 50)
  .option('--time <seconds>', 'for each move, in place of visits', Number)
  .parse()
  .opts<{
    katago: string
    network: string
    yomi: string
    size: number
    games: number
    visits: number
    time?: number
  }>()
const { network, size, visits, time } = options

/** Answers for the engine until the opening is over. */
function opening(engine: GtpProcess, moves: readonly Move[]): GtpPlayer {
  let played = 0
  return {
    async ask(command, seconds) {
      const [name, color] = command.split(' ')
      const move = name === 'play' || name === 'genmove' ? moves[played++] : undefined
      if (name !== 'genmove' || move === undefined) return engine.ask(command, seconds)
      const text = formatVertex(move, { width: size, height: size })
      await order(engine, `play ${color} ${text}`)
      return { isSuccess: true, text }
    },
  }
}

const budget = time === undefined ? `--playouts ${visits}` : `--time ${time}`
const yomi = await GtpProcess.start(`${options.yomi} --model "${network}" --threads 1 ${budget}`)
const kataGo = await GtpProcess.start(
  kataGoCommand(options.katago, network, {
    // It counts the root's evaluation as a visit, which Yomi doesn't.
    ...(time === undefined ? { maxVisits: visits + 1 } : { maxTime: time }),
    // By default it varies its play, at some cost in strength.
    chosenMoveTemperature: 0,
    chosenMoveTemperatureEarly: 0,
    allowResignation: true,
    resignThreshold: -0.96,
    resignConsecTurns: 2,
  }),
)
const engine = new (loadAddon().Engine)()
await engine.loadModel(MODEL, gunzipSync(readFileSync(network)))
const openings = evenOpenings(engine, { side: size, komi: KOMI, model: MODEL }, size > 9 ? 8 : 4)

const results: GameResult[] = []
while (results.length < options.games) {
  const { value: moves } = await openings.next()
  for (const black of ['a', 'b'] as const) {
    // The first game's evaluations would be a head start in the second.
    if (time !== undefined) await order(kataGo, 'clear_cache')
    const [a, b] = [opening(yomi, moves), opening(kataGo, moves)]
    const players = black === 'a' ? { B: a, W: b } : { B: b, W: a }
    const referee = new Referee(players, { side: size, komi: KOMI, timeoutSeconds: 120 })
    const { result, fault, effort } = await referee.play()
    const [yomis, kataGos] = black === 'a' ? (['B', 'W'] as const) : (['W', 'B'] as const)
    const winner = result.startsWith(yomis) ? 'a' : 'b'
    const number = results.length + 1
    results.push({
      number,
      black,
      winner,
      result,
      fault,
      effort: { a: effort[yomis], b: effort[kataGos] },
    })
    console.error(number, `Yomi as ${yomis}:`, result, fault ?? '', standingsOf(results).winsA)
  }
}
await Promise.all([yomi.quit(), kataGo.quit()])
console.log(JSON.stringify(standingsOf(results)))
