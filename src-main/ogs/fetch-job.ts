// Brings games from OGS into a folder, taking only those that it lacks.
import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { type OgsLink, parseOgsLink } from '#core/formats/ogs-link'
import type { Job } from '#core/jobs/job'
import type { LibraryFile } from '#core/library/entries'
import { inSentences } from '#core/messages/joining'
import { type Message, message } from '#core/messages/message'
import { secondsLeftAt } from '#core/progress'
import { writeAtomically } from '../files/atomic-write'
import { fileError } from '../files/file-errors'
import { type OgsClient, Refusal } from './ogs-client'
import { type RecordLink, fetchRecord, findPlayer, finishedGames } from './ogs-games'

export type Source = OgsLink | { readonly kind: 'name'; readonly name: string }

export const sourceIn = (text: string): Source =>
  parseOgsLink(text) ?? { kind: 'name', name: text.trim() }

export interface FetchOrder {
  readonly source: Source
  readonly folder: string
  /** Games that these hold are not fetched, whatever their files are called. */
  readonly held: Iterable<LibraryFile>
  /** Only so many of a player's latest games are looked at. */
  readonly latest?: number | undefined
}

export interface Haul {
  readonly games: (RecordLink & { readonly file: string; readonly isNew: boolean })[]
  readonly refused: (RecordLink & { readonly reason: Message })[]
  /** What ended it early. What had come by then is kept. */
  failure?: Error
}

async function* linksOf(
  client: OgsClient,
  { source, latest = Infinity }: FetchOrder,
  signal: AbortSignal,
): AsyncGenerator<[link: RecordLink, share: number], void, void> {
  const { kind } = source
  if (kind === 'game' || kind === 'review') return yield [{ kind, id: source.id }, 0]
  const player = kind === 'name' ? await findPlayer(client, source.name, signal) : source.id
  let seen = 0
  for await (const { id, count } of finishedGames(client, player, signal)) {
    yield [{ kind: 'game', id }, seen / Math.max(Math.min(count, latest), seen + 1)]
    if (++seen === latest) return
  }
}

/** A file's name is ours, with a number in it: no text of a reply gets into a path. */
const nameOf = ({ kind, id }: RecordLink): string =>
  kind === 'game' ? `ogs-${id}.sgf` : `ogs-review-${id}.sgf`

export function fetchJob(client: OgsClient, order: FetchOrder): Job<Haul> {
  return async ({ signal, report }) => {
    const { folder, source } = order
    const held = new Map(
      [...order.held].flatMap(({ path, games }) => games.map(({ ogsGame }) => [ogsGame, path])),
    )
    const haul: Haul = { games: [], refused: [] }
    const take = async (link: RecordLink): Promise<void> => {
      const known = link.kind === 'game' ? held.get(link.id) : undefined
      const file = known ?? join(folder, nameOf(link))
      const isNew = !existsSync(file)
      if (isNew) await writeAtomically(file, (await fetchRecord(client, link, signal)).bytes)
      haul.games.push({ ...link, file, isNew })
    }
    const started = performance.now()
    try {
      await mkdir(folder, { recursive: true }).catch((error: unknown) => {
        throw fileError('save', folder, error)
      })
      for await (const [link, share] of linksOf(client, order, signal)) {
        report({ count: haul.games.length, share, secondsLeft: secondsLeftAt(share, started) })
        await take(link).catch((error: unknown) => {
          if (!(error instanceof Refusal) || source.kind === link.kind) throw error
          haul.refused.push({ ...link, reason: error.words })
        })
      }
    } catch (error) {
      if (!signal.aborted) haul.failure = error as Error
    }
    return haul
  }
}

export function describeHaul({ games, refused }: Haul): Message {
  const fetched = games.filter(({ isNew }) => isNew).length
  const held = games.length - fetched
  return inSentences([
    message('ogs.fetched', { count: fetched }),
    ...(held > 0 ? [message('ogs.held', { count: held })] : []),
    ...(refused.length > 0 ? [message('ogs.refused', { count: refused.length })] : []),
  ])
}
