// Draws a position from each record, and has a strong network value up to four of its moves.
// Usage: tsx scripts/calibration/judge.ts JUDGE PICKER RECORD... > judged.jsonl
import { basename } from 'node:path'
import { type Candidate, engineObjection, leadFor } from '#core/engine/engine'
import type { Model } from '#core/engine/model'
import { searchSettings } from '#core/engine/settings'
import { required } from '#core/errors'
import { type Move, allPoints, isPoint } from '#core/go/coordinates'
import { DEFAULT_RULES } from '#core/go/rules'
import { seededUnit } from '#core/random'
import { Line } from '#core/record/line'
import { Replay, type Situation } from '#core/record/replay'
import { preferredModel } from '../../src-main/cli/chosen-model'
import { engine } from '../../src-main/cli/engine'
import { openRecordFile } from '../../src-main/files/record-files'
import type { JudgedPosition } from './judged'

const PICKER_VISITS = 48
const judgeVisits = (points: number): number => (points <= 81 ? 96 : 48)
/** The long shot is one of the judge's so many likeliest moves. */
const PLAUSIBLE_MOVES = 8

const [judgeName, pickerName, ...paths] = process.argv.slice(2)
const judge = await preferredModel({ model: judgeName })
const picker = await preferredModel({ model: pickerName })

async function search(
  situation: Situation,
  model: Model | undefined,
  visits: number,
  firstMoves: Move[] = [],
): Promise<Candidate> {
  const tree = engine.openSearch('foreground')
  await tree.setPosition({ ...situation, settings: searchSettings({}, model), firstMoves })
  const { candidates } = await tree.run(visits, 60_000)
  tree.close()
  return required(candidates[0], 'A move')
}

/** The same board under area scoring, with the komi that makes it about even. */
async function evened(given: Situation): Promise<Situation> {
  let situation = { ...given, rules: DEFAULT_RULES }
  for (let round = 0; round < 2; round++) {
    const { blackLead } = await engine.evaluate(situation, judge)
    situation = { ...situation, komi: Math.floor(situation.komi + blackLead) + 0.5 }
  }
  return situation
}

async function judgeOne(path: string, index: number): Promise<JudgedPosition | undefined> {
  const [tree] = (await openRecordFile(path)).games
  const line = Line.main(tree)
  const moveNumber = Math.floor(line.movesIn(tree) * (0.05 + 0.85 * seededUnit(index, 0)))
  const node = line.nodeAfter(tree, moveNumber)
  const replay = Replay.to(tree, node)
  const [position, played] = [replay.position(), line.moveAfter(tree, node)]
  if (!isPoint(played) || replay.refusal(played) || engineObjection(position)) return undefined

  // People ask about games as they stand, and half of those are decided. The other half are made close.
  const situation = index % 2 ? await evened(replay.situation()) : replay.situation()
  const { policy } = await engine.evaluate(situation, judge)
  const likeliest = allPoints(position)
    .map((move, place) => ({ move, chance: policy[place] ?? 0 }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .map(({ move }) => move)
  const longShot = likeliest[2 + Math.floor(seededUnit(index, 1) * (PLAUSIBLE_MOVES - 2))]
  const best = (await search(situation, picker, PICKER_VISITS)).move
  const chosen = new Set([best, played, ...likeliest.slice(0, 1), longShot ?? played])
  if (chosen.size < 3) chosen.add(likeliest[1] ?? played)

  const moves = []
  for (const move of chosen) {
    const visits = judgeVisits(position.width * position.height)
    const { blackLead } = await search(situation, judge, visits, [move])
    moves.push({ move, lead: leadFor(position.toPlay, blackLead) })
  }
  return { record: basename(path), moveNumber, situation, moves }
}

for (const [index, path] of paths.entries()) {
  const judged = await judgeOne(path, index)
  if (judged) console.log(JSON.stringify(judged))
}
