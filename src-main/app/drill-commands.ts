// Deals the exercises of a sitting: what is due, or a collection of problems.
import { UserError, required } from '#core/errors'
import { readRecord } from '#core/formats/read-record'
import { writeSgf } from '#core/formats/sgf-writer'
import { type Entry, isGame } from '#core/library/entries'
import { describeFile } from '#core/library/rows'
import { type Words, message } from '#core/messages/message'
import { A_SITTING, type Deck, dealFrom } from '#core/practice/deck'
import { dueProblems, stillToDo } from '#core/practice/problem-set'
import type { GameTree } from '#core/record/game-tree'
import { problemKey } from '#core/solver/find-problem'
import type { Exercise } from '#core/workbench/exercise'
import { mistakeExercise } from '#core/workbench/mistake-exercise'
import type { OpenRecord } from '#core/workbench/open-record'
import { problemExercise } from '#core/workbench/problem-exercise'
import type { DrillProgress } from '../files/drill-progress'
import { gameAt } from '../library/game-at'

interface Listed {
  readonly key: string
  readonly name: Words
  readonly load: () => Promise<GameTree>
}

const asExercise = ({ key, name, load }: Listed, progress: DrillProgress): Exercise =>
  problemExercise({
    name,
    load,
    record: ({ kept }, outcome) => progress.record(key, outcome, new Date(), writeSgf([kept])),
  })

/** Problems first, as they are the quicker. */
export function dueExercises(deck: Deck, progress: DrillProgress): Exercise[] {
  const problems = dueProblems(progress.memories, new Date()).map(({ key, sgf }) => {
    const load = (): Promise<GameTree> => Promise.resolve(readRecord(sgf).games[0])
    return asExercise({ key, name: message('drill.problem.again'), load }, progress)
  })
  const mistakes = dealFrom(deck).map((drill) =>
    mistakeExercise(drill, {
      gameOf: ({ entry }) => gameAt(entry),
      record: ({ key }, outcome) => progress.record(key, outcome),
    }),
  )
  return [...problems, ...mistakes].slice(0, A_SITTING)
}

function collection(problems: readonly Listed[], progress: DrillProgress): Exercise[] {
  if (problems.length === 0) throw new UserError(message('drill.problem.none'))
  return stillToDo(problems, progress.memories, new Date()).map((each) =>
    asExercise(each, progress),
  )
}

/** In the order of their files' names, as a book has them. */
export function problemsAmong(entries: readonly Entry[], progress: DrillProgress): Exercise[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true })
  const problems = entries
    .filter(isGame)
    .filter(({ card }) => card.problem !== undefined)
    .sort((a, b) => compare(a.file.path, b.file.path) || a.gameIndex - b.gameIndex)
    .map((entry) => ({
      key: required(entry.card.problem, 'The problem'),
      name: describeFile(entry),
      load: () => gameAt(entry),
    }))
  return collection(problems, progress)
}

/** From the game on the board on. */
export function problemsOf(
  { games, gameIndex, title }: OpenRecord,
  progress: DrillProgress,
): Exercise[] {
  const problems = games.flatMap((tree, index) => {
    const key = index < gameIndex ? undefined : problemKey(tree)
    const name = message('drill.problem.of', { number: index + 1, title })
    return key === undefined ? [] : { key, name, load: () => Promise.resolve(tree) }
  })
  return collection(problems, progress)
}
