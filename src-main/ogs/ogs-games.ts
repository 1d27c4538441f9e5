// What OGS has: records, players, and each player's finished games.
import * as z from 'zod'
import { UserError, errorWords } from '#core/errors'
import type { OgsLink } from '#core/formats/ogs-link'
import { type Message, message } from '#core/messages/message'
import { type DecodedRecord, decodeRecord } from '../files/record-bytes'
import { type OgsClient, Refusal } from './ogs-client'

const MOST_PAGES = 1000

const id = z.int().positive()
const playersSchema = z.object({
  results: z.array(z.object({ id, username: z.string().optional() })),
})
const pageSchema = z.object({
  count: z.int().min(0),
  next: z.string().nullish(),
  results: z.array(z.object({ id })),
})

export type RecordLink = OgsLink & { readonly kind: 'game' | 'review' }

export interface FetchedRecord extends DecodedRecord {
  readonly bytes: Buffer
}

export const describeLink = ({ kind, id }: OgsLink): Message =>
  message(`ogs.${kind}`, { id: String(id) })

function parsed<T>(schema: z.ZodType<T>, body: Buffer): T {
  try {
    return schema.parse(JSON.parse(body.toString()))
  } catch (cause) {
    throw new UserError(message('ogs.not-understood'), { cause })
  }
}

export async function fetchRecord(
  client: OgsClient,
  link: RecordLink,
  signal: AbortSignal,
): Promise<FetchedRecord> {
  const subject = describeLink(link)
  const bytes = await client.get(`${link.kind}s/${link.id}/sgf`, subject, signal)
  try {
    return { ...decodeRecord('.sgf', bytes), bytes }
  } catch (error) {
    throw new Refusal(message('ogs.unreadable', { subject, reason: errorWords(error) }))
  }
}

export async function findPlayer(
  client: OgsClient,
  name: string,
  signal: AbortSignal,
): Promise<number> {
  const subject = message('ogs.named-player', { name })
  const body = await client.get(
    `players/?${new URLSearchParams({ username: name }).toString()}`,
    subject,
    signal,
  )
  const { results } = parsed(playersSchema, body)
  const player =
    results.find(({ username }) => username === name) ??
    results.find(({ username = name }) => username.toLowerCase() === name.toLowerCase())
  if (!player) throw new UserError(message('ogs.missing', { subject }))
  return player.id
}

/** The latest first, each with how many there are in all. */
export async function* finishedGames(
  client: OgsClient,
  player: number,
  signal: AbortSignal,
): AsyncGenerator<{ id: number; count: number }> {
  const subject = describeLink({ kind: 'player', id: player })
  const visited = new Set<string>()
  let next: string | null | undefined =
    `players/${player}/games/?ordering=-ended&page_size=50&ended__isnull=false`
  while (next) {
    if (visited.has(next) || visited.size === MOST_PAGES)
      throw new UserError(message('ogs.endless'))
    visited.add(next)
    const page: z.infer<typeof pageSchema> = parsed(
      pageSchema,
      await client.get(next, subject, signal),
    )
    for (const game of page.results) yield { id: game.id, count: page.count }
    next = page.next
  }
}
