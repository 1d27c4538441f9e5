// Gathers the evidence on a finished game's life and death. Nobody is to move in such a game, so
// everything is asked twice, with each side first.
import {
  type Engine,
  type Evaluate,
  type Survey,
  type SurveyBoard,
  checkEngineCanPlay,
} from '../engine/engine'
import type { Model } from '../engine/model'
import { searchSettings } from '../engine/settings'
import { required } from '../errors'
import { areaKomi } from '../go/komi'
import { DEFAULT_RULES } from '../go/rules'
import type { Position, Situation } from '../record/replay'
import { type Life, judgeLife, needsSearch } from './life'

export interface Examiner extends Pick<Engine, 'openSearch'> {
  readonly evaluate: Evaluate
  readonly survey: SurveyBoard
}

const GAMES = { atFirst: 100, inDoubt: 400 }

/** `say` is the network's share in the verdict, and the careful games have the rest. */
const EMBEDDED = { say: 0.35, symmetries: [0, 3, 5, 6], visits: 300 }
const MODEL = { say: 0.65, symmetries: [0], visits: 40 }

type Ownership = readonly number[]

const meanOf = (maps: readonly Ownership[]): number[] =>
  (maps[0] ?? []).map((_, i) => maps.reduce((sum, map) => sum + (map[i] ?? 0), 0) / maps.length)

/** By area, where it costs nothing to prove a group dead. The passes are left out, as they end play. */
function withEachSideFirst(position: Position): Situation[] {
  const rules = { ...DEFAULT_RULES, allowsSuicide: position.rules.allowsSuicide }
  return (['B', 'W'] as const).map((toPlay) => ({
    rules,
    komi: areaKomi(position),
    history: { start: { ...position, toPlay, ko: undefined }, moves: [] },
  }))
}

async function searchedOwnership(
  examiner: Examiner,
  situation: Situation,
  model: Model | undefined,
  signal: AbortSignal | undefined,
): Promise<Ownership> {
  const { visits } = model ? MODEL : EMBEDDED
  const search = examiner.openSearch('foreground')
  try {
    // On one thread, so that the same game is always counted the same.
    await search.setPosition({
      ...situation,
      settings: searchSettings({ threads: 1, seed: 0 }, model),
    })
    for (;;) {
      const snapshot = await search.run(visits, 100, signal)
      signal?.throwIfAborted()
      if (snapshot.visits >= visits) return snapshot.ownership
    }
  } finally {
    search.close()
  }
}

/** Throws a UserError if the engine can't play there, and the signal's reason if that comes first. */
export async function examine(
  examiner: Examiner,
  position: Position,
  model: Model | undefined,
  signal?: AbortSignal,
): Promise<Life> {
  checkEngineCanPlay(position)
  const { say, symmetries } = model ? MODEL : EMBEDDED
  const situations = withEachSideFirst(position)
  const gather = async (games: number, asked: Promise<Ownership>[]): Promise<Survey> => {
    const [opinions, surveys] = await Promise.all([
      Promise.all(asked),
      Promise.all(situations.map((each) => examiner.survey(each, games))),
    ])
    signal?.throwIfAborted()
    const believed = meanOf(opinions)
    const ownership = meanOf(surveys.map((each) => each.ownership)).map(
      (played, i) => say * (believed[i] ?? 0) + (1 - say) * played,
    )
    return { ...required(surveys[0], 'A survey'), ownership }
  }
  const glances = situations.flatMap((each) =>
    symmetries.map(async (symmetry) => (await examiner.evaluate(each, model, symmetry)).ownership),
  )
  const evidence = await gather(GAMES.atFirst, glances)
  if (!position.rules.isFriendly) return { dead: trappedStones(position, evidence), unsure: [] }
  if (!needsSearch(position, evidence)) return judgeLife(position, evidence)
  const searches = situations.map((each) => searchedOwnership(examiner, each, model, signal))
  return judgeLife(position, await gather(GAMES.inDoubt, searches))
}

/** Where dead stones must be captured, only those that could never live are spared the trouble. */
function trappedStones({ black, white }: Position, { certain }: Survey): Life['dead'] {
  return [
    ...black.filter((stone) => certain.white.includes(stone)),
    ...white.filter((stone) => certain.black.includes(stone)),
  ]
}
