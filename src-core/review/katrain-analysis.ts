// KaTrain's KT: three values, each gzip in Base64. The third is the search's JSON, from Black's side.
import { Gunzip, strFromU8, strToU8 } from 'fflate'
import * as z from 'zod'
import type { GameNode } from '../record/game-tree'
import { type SgfValue, readText } from '../record/values'

/** A search that tried every point of a 19x19 board takes about a quarter of this. */
const MOST_BYTES = 1 << 20
/** Real figures pack to about a fifth. This keeps the work in proportion to the file. */
const MOST_GROWTH = 50
/** A slice can unpack to a thousand times its size before it can be stopped. */
const SLICE_BYTES = 512

const searchSchema = z.object({
  root: z.object({ winrate: z.number().min(0).max(1), scoreLead: z.number().nullish() }),
})

export type KaTrainFigures = z.infer<typeof searchSchema>['root']

function unpacked(packed: Uint8Array): string | undefined {
  let room = Math.min(MOST_BYTES, MOST_GROWTH * packed.length)
  const chunks: Uint8Array[] = []
  const gunzip = new Gunzip((chunk) => {
    room -= chunk.length
    chunks.push(chunk)
  })
  for (let at = 0; at < packed.length && room >= 0; at += SLICE_BYTES)
    gunzip.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length)
  // A character cut in two does no harm, as only keys and numbers are read.
  return room >= 0 ? chunks.map((chunk) => strFromU8(chunk)).join('') : undefined
}

function figuresIn(value: SgfValue | undefined): KaTrainFigures | undefined {
  if (value === undefined || value.length > MOST_BYTES) return undefined
  try {
    const json = unpacked(strToU8(atob(readText(value)), true))
    return json === undefined ? undefined : searchSchema.parse(JSON.parse(json)).root
  } catch {
    // A damaged value stays in the record, and shows no figures.
    return undefined
  }
}

/** By the property's values, which outlive the edits of their node. The graph asks again and again. */
const known = new WeakMap<readonly SgfValue[], KaTrainFigures | undefined>()

export function kaTrainFigures({ properties: { KT } }: GameNode): KaTrainFigures | undefined {
  if (!KT) return undefined
  if (!known.has(KT)) known.set(KT, figuresIn(KT[2]))
  return known.get(KT)
}
