// Has KataGo's network play itself, and keeps its opinion of every position. Games are appended one
// to a line, so a run can be stopped at any time and started again. docs/network.md gives the method.
// Usage: npx tsx training/generate.ts KATAGO NETWORK OUT.jsonl
import { randomInt } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { leadFor } from '#core/engine/engine'
import { type BoardSize, PASS, allPoints, formatVertex } from '#core/go/coordinates'
import { type Opinion, Teacher } from './teacher'

/**
 * The share of the time that each board gets. Null stands for any other from 7x7, oblong ones too:
 * on smaller boards the teacher contradicts itself.
 */
const BOARD_SHARES = [
  [9, 0.48],
  [19, 0.4],
  [13, 0.07],
  [null, 0.05],
] as const
/** KataGo reloads its network for each new board size, so a size is kept this long. */
const MILLISECONDS_PER_BOARD = 10_000
/**
 * A search asks about many poor moves, so the pupil has to see what follows them. The side that is
 * ahead makes most of them, which keeps the board from getting one-sided.
 */
const SLOPPY_MOVE_CHANCE = { ahead: 0.14, behind: 0.03 }
const SLOPPY_TEMPERATURE = 3
const USUAL_KOMI = 7.5
/** Beyond this, the teacher's lead and its ownership stop agreeing. */
const LARGEST_KOMI = 60

function draw(weights: readonly number[]): number {
  let left = Math.random() * weights.reduce((sum, weight) => sum + weight, 0)
  return Math.max(
    weights.findIndex((weight) => (left -= weight) < 0),
    0,
  )
}

function drawSize(): BoardSize {
  const side = BOARD_SHARES[draw(BOARD_SHARES.map(([, share]) => share))]?.[0]
  if (side) return { width: side, height: side }
  const width = randomInt(7, 17)
  return { width, height: Math.random() < 0.5 ? width : randomInt(7, 17) }
}

/** A komi that keeps the game close, since a lopsided one teaches little about good moves. */
function nearlyFair(komi: number, { blackLead }: Opinion): number {
  const noise = 6 * (Math.random() - Math.random())
  return Math.floor(komi + blackLead + noise) + 0.5
}

const isSettled = ({ ownership }: Opinion): boolean =>
  ownership.filter((share) => Math.abs(share) < 0.9).length < ownership.length / 40

function packed(opinion: Opinion, komi: number): object {
  const base64 = (bytes: Uint8Array | Int8Array): string =>
    Buffer.from(bytes.buffer).toString('base64')
  return {
    komi,
    blackWinRate: opinion.blackWinRate,
    blackLead: opinion.blackLead,
    // Sixteenths of a natural logarithm, negated.
    policy: base64(Uint8Array.from(opinion.policy, (p) => Math.min(0.5 - 16 * Math.log(p), 255))),
    ownership: base64(Int8Array.from(opinion.ownership, (share) => Math.round(share * 127))),
  }
}

async function playGame(teacher: Teacher, size: BoardSize): Promise<object> {
  const options = [...allPoints(size), PASS as typeof PASS]
  const points = options.length - 1
  const playsToTheEnd = Math.random() < 0.25
  const wildOpening = Math.random() < 0.5 ? randomInt(0, Math.ceil(points / 12)) : 0
  const moves: number[] = []
  const labels: object[] = []
  await teacher.tell('clear_board')
  for (let komi = USUAL_KOMI, passes = 0; passes < 2 && moves.length < 2 * points;) {
    await teacher.tell(`komi ${komi}`)
    const opinion = await teacher.opinion(points, randomInt(8))
    labels.push(packed(opinion, komi))
    const color = moves.length % 2 === 0 ? 'B' : 'W'
    const isAhead = leadFor(color, komi + opinion.blackLead - USUAL_KOMI) > 0
    const isSloppy =
      moves.length < wildOpening || Math.random() < SLOPPY_MOVE_CHANCE[isAhead ? 'ahead' : 'behind']
    const power = isSloppy ? 1 / SLOPPY_TEMPERATURE : 1
    const choice = draw(opinion.policy.map((probability) => probability ** power))
    const move = options[choice] ?? PASS
    await teacher.tell(`play ${color} ${formatVertex(move, size)}`)
    moves.push(choice)
    passes = move === PASS ? passes + 1 : 0
    komi = nearlyFair(komi, opinion)
    if (Math.abs(komi) > LARGEST_KOMI || (!playsToTheEnd && isSettled(opinion))) break
  }
  return { ...size, moves, labels }
}

const [program, network, output] = process.argv.slice(2)
if (!program || !network || !output) throw new Error('Usage: generate.ts KATAGO NETWORK OUT.jsonl')
const teacher = await Teacher.start(program, network)
for (;;) {
  const size = drawSize()
  await teacher.tell(`rectangular_boardsize ${size.width} ${size.height}`)
  for (const end = Date.now() + MILLISECONDS_PER_BOARD; Date.now() < end;) {
    appendFileSync(output, `${JSON.stringify(await playGame(teacher, size))}\n`)
  }
}
