// Copies of unsaved work, for after a crash. Each is a line of JSON and then the record as SGF.
import { mkdir, readFile, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { originSchema } from '#core/formats/origin'
import { type Games, readRecord } from '#core/formats/read-record'
import type { Words } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import type { NodeId } from '#core/record/game-tree'
import type { OpenRecord, RecordContents } from '#core/workbench/open-record'
import { writeAtomically } from './atomic-write'
import { sgfChunks } from './record-files'

const headerSchema = z.object({
  version: z.literal(1),
  title: z.string(),
  /** The record's origin. */
  source: originSchema.optional(),
  gameIndex: z.int(),
  /** The place of the node on the board in the file's order, which is its id once read back. */
  cursor: z.int().transform((id) => id as NodeId),
})

export interface Orphan extends z.infer<typeof headerSchema> {
  readonly path: string
  readonly contents: () => RecordContents
}

async function readOrphan(path: string): Promise<Orphan> {
  const text = await readFile(path, 'utf8')
  const lineEnd = text.indexOf('\n')
  const header = headerSchema.parse(JSON.parse(text.slice(0, lineEnd)))
  const contents = (): RecordContents => ({
    games: readRecord(text.slice(lineEnd)).games,
    origin: header.source,
    isUnsaved: true,
  })
  return { ...header, path, contents }
}

function* checkpointOf(
  { title, origin, gameIndex, game }: OpenRecord,
  games: Games,
  say: (words: Words) => string,
): Generator<string> {
  let cursor = 0
  for (const node of game.tree.walk()) {
    if (node.id === game.cursor) break
    cursor++
  }
  yield `${JSON.stringify({ version: 1, title: say(title), source: origin, gameIndex, cursor })}\n`
  yield* sgfChunks(games)
}

export class Recovery {
  /** The start time keeps these apart from the files of an earlier process with the same id. */
  private readonly prefix = `${process.pid}-${Date.now()}`
  private readonly written = new Map<number, Games>()
  private pending: Promise<void> = Promise.resolve()

  constructor(
    private readonly folder: string,
    private readonly say = inEnglish,
  ) {}

  /**
   * What earlier runs have left behind: only one Yomi at a time uses a settings folder. A file that
   * can't be read stays where it is.
   */
  async orphans(): Promise<Orphan[]> {
    const names = (await readdir(this.folder).catch(() => [])).filter(
      (name) => name.endsWith('.yomi-recovery') && !name.startsWith(`${this.prefix}-`),
    )
    const read = await Promise.allSettled(
      names.sort().map((name) => readOrphan(join(this.folder, name))),
    )
    return read.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
  }

  async discard(orphan: Orphan): Promise<void> {
    await rm(orphan.path, { force: true })
  }

  /** Makes the copies match the records: one for each that is unsaved, and no others. */
  checkpoint(records: readonly OpenRecord[]): Promise<void> {
    const run = (): Promise<void> => this.mirror(records.filter(({ isDirty }) => isDirty))
    return (this.pending = this.pending.then(run, run))
  }

  private async mirror(unsaved: readonly OpenRecord[]): Promise<void> {
    const pathOf = (id: number): string => join(this.folder, `${this.prefix}-${id}.yomi-recovery`)
    for (const record of unsaved) {
      const { games, id } = record
      const written = this.written.get(id)
      if (games.every((tree, i) => tree === written?.[i])) continue
      await mkdir(this.folder, { recursive: true })
      await writeAtomically(pathOf(id), checkpointOf(record, games, this.say))
      this.written.set(id, games)
    }
    for (const id of this.written.keys()) {
      if (unsaved.some((record) => record.id === id)) continue
      await rm(pathOf(id), { force: true })
      this.written.delete(id)
    }
  }
}
