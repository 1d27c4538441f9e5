// How often the first moves of some games answer close by, lie on the edge or go into atari. It sets
// the levels' habits beside people's. Usage: npx tsx scripts/move-habits.ts RECORD...
import { chainAt, libertiesOf } from '#core/go/chains'
import { PASS, areWithin, isOnEdge, isPoint } from '#core/go/coordinates'
import { Line } from '#core/record/line'
import { Replay } from '#core/record/replay'
import { formatPercent } from '#core/wording'
import { openRecordFile } from '../src-main/files/record-files'

const FIRST_MOVES = 120
const NEAR_LINES = 2

const counts = { near: 0, edge: 0, atari: 0 }
let moves = 0
for (const path of process.argv.slice(2)) {
  const [tree] = (await openRecordFile(path)).games
  const replay = new Replay(tree)
  for (const node of Line.main(tree).nodesIn(tree)) {
    const previous = replay.lastMove?.move ?? PASS
    replay.enter(node)
    const { board, lastMove, moveNumber } = replay
    if (!isPoint(lastMove?.move) || moveNumber > FIRST_MOVES) continue
    moves++
    counts.near += Number(areWithin(NEAR_LINES, previous, lastMove.move))
    counts.edge += Number(isOnEdge(lastMove.move, board.size))
    counts.atari += Number(libertiesOf(board, chainAt(board, lastMove.move)).length === 1)
  }
}
const shares = Object.entries(counts).map(
  ([habit, count]) => `${habit} ${formatPercent(count / moves)}`,
)
console.log(`${moves} moves: ${shares.join(', ')}`)
