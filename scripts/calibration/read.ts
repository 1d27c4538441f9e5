// Runs a network's trials on the moves of judged positions.
// Usage: tsx scripts/calibration/read.ts NETWORK TRIALS judged.jsonl > read.jsonl
import { EMBEDDED_ENGINE } from '#core/engine/descriptor'
import type { Reading } from '#core/trial/reading'
import { preferredModel } from '../../src-main/cli/chosen-model'
import { engine } from '../../src-main/cli/engine'
import { type JudgedPosition, type ReadPosition, positionOf, readLines } from './judged'

const [name, count = '', path = ''] = process.argv.slice(2)
const network = (await preferredModel({ model: name }))?.name ?? EMBEDDED_ENGINE

for (const judged of readLines<JudgedPosition>(path)) {
  const seed = judged.moveNumber
  const position = positionOf(judged.situation)
  const moves: ReadPosition['moves'][number][] = []
  for (const { move, lead } of judged.moves) {
    const trials = Array.from({ length: Number(count) }, (_, index) => ({ move, seed, index }))
    const readings: Reading[] = []
    const onRead = (place: number, reading: Reading): void => void (readings[place] = reading)
    await engine.runReadings({ position, network, trials, threads: 1, device: 'auto', onRead })
    moves.push({ lead, readings })
  }
  const read: ReadPosition = { network, position, moves }
  console.log(JSON.stringify(read))
}
