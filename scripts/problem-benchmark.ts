// Solves book problems with nothing but their positions, and compares the answers with the books'.
// Usage: npx tsx scripts/problem-benchmark.ts SECONDS FILE.json...
// A file has the stones in AB and AW, and the book's first moves in SOL, as sanderland/tsumego does.
import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { formatVertex } from '#core/go/coordinates'
import { withinSeconds } from '#core/jobs/job'
import { ProofJobs } from '#core/jobs/proof-jobs'
import { GameTree, ROOT } from '#core/record/game-tree'
import { readMove, textValue } from '#core/record/values'
import { findProblem } from '#core/solver/find-problem'
import type { Solution } from '#core/solver/solution'
import { goalOf } from '#core/solver/verdict'
import { formatPercent } from '#core/wording'
import { BuiltInEngine } from '../src-main/engine/built-in-engine'

const THREADS = 2

const bookSchema = z.object({
  AB: z.array(z.string()),
  AW: z.array(z.string()),
  SOL: z.array(z.tuple([z.string(), z.string()]).rest(z.string())),
})

function verdictOn(solution: Solution | undefined, book: readonly number[]): string {
  if (!solution) return 'no proof'
  if (solution.needsNoMove) return 'no move needed'
  if (solution.moves.length === 0) return 'no move works'
  if (solution.moves.some((move) => book.includes(move))) return 'book move'
  return solution.hasAllMoves ? 'other move only' : 'other move, book move unread'
}

const engine = new BuiltInEngine()
const proofs = new ProofJobs((problem) => engine.openProver(problem, { threads: THREADS }))
const [seconds, ...paths] = process.argv.slice(2)
const counts = new Map<string, number>()
for (const path of paths) {
  const { AB, AW, SOL } = bookSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  const tree = GameTree.fromLine([{ AB: AB.map(textValue), AW: AW.map(textValue) }])
  const problem = findProblem(tree, ROOT)
  let line = { verdict: 'no problem found' }
  if (problem) {
    const book = SOL.map(([, move]) => readMove(textValue(move), problem.position))
    // Reading the other first moves can't change the verdict once the book's is proven.
    const settled = new AbortController()
    const job = proofs.solve(problem, ({ solution }) => {
      if (solution?.needsNoMove === false && verdictOn(solution, book) === 'book move')
        settled.abort()
    })
    const started = performance.now()
    const context = { signal: settled.signal, report: (): void => undefined }
    const { solution, nodes } = await withinSeconds(Number(seconds), job)(context)
    const details = {
      goal: goalOf(problem),
      level: solution?.level,
      moves: solution?.moves.map((move) => formatVertex(move, problem.position)),
      book: book.map((move) => formatVertex(move, problem.position)),
      nodes,
      seconds: Math.round(performance.now() - started) / 1000,
    }
    line = { verdict: verdictOn(solution, book), ...details }
  }
  counts.set(line.verdict, (counts.get(line.verdict) ?? 0) + 1)
  console.log(JSON.stringify({ path, ...line }))
}
proofs.close()
for (const [verdict, count] of counts)
  console.error(`${verdict}: ${count} (${formatPercent(count / paths.length)})`)
