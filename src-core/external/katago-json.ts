// KataGo's JSON analysis protocol: many queries at once, answered in any order.
import * as z from 'zod'
import { UserError } from '../errors'
import { type Move, formatVertex } from '../go/coordinates'
import { message } from '../messages/message'
import { Deferred, unlessAborted } from '../waiting'
import type { Connection } from './connection'
import { kataGoRules } from './katago-rules'
import {
  type Analyser,
  type Query,
  type Speaker,
  forbiddenKo,
  moverAt,
  readReport,
  sideToPlay,
  storableName,
} from './query'

/** Background queries report too, so that a long search can be told from a hang. */
const REPORT_SECONDS = { foreground: 0.1, background: 2 } as const
/** The first visit goes to the position itself, and names no move. */
const FEWEST_VISITS = 2

const replySchema = z.looseObject({
  id: z.string().optional(),
  error: z.string().optional(),
  warning: z.string().optional(),
  isDuringSearch: z.boolean().optional(),
  noResults: z.boolean().optional(),
})

type Reply = z.infer<typeof replySchema>

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export const parseMessage = (line: string): Reply | undefined =>
  line.startsWith('{') ? replySchema.safeParse(parseJson(line)).data : undefined

/** The first network in the answer to query_models or kata-get-models. */
export function networkIn(models: unknown): string | undefined {
  return z.array(z.object({ internalName: z.string() })).safeParse(models).data?.[0]?.internalName
}

function formatQuery(query: Query): object {
  const { history, firstMoves = [], priority } = query
  const { start, moves } = history
  const vertex = (move: Move): string => formatVertex(move, start)
  const atRoot = (chosen: readonly Move[]): object[] => [
    { player: sideToPlay(history), moves: chosen.map(vertex), untilDepth: 1 },
  ]
  const ko = forbiddenKo(history)
  const allowed = firstMoves.filter((move) => move !== ko)
  return {
    boardXSize: start.width,
    boardYSize: start.height,
    initialStones: [
      ...start.black.map((stone) => ['B', vertex(stone)]),
      ...start.white.map((stone) => ['W', vertex(stone)]),
    ],
    initialPlayer: start.toPlay,
    moves: moves.map((move, turn) => [moverAt(history, turn), vertex(move)]),
    ...kataGoRules(query),
    ...(allowed.length > 0 && { allowMoves: atRoot(allowed) }),
    ...(allowed.length === 0 && ko !== undefined && { avoidMoves: atRoot([ko]) }),
    maxVisits: Math.max(query.visits, FEWEST_VISITS),
    includeOwnership: query.needsOwnership ?? false,
    includePVVisits: true,
    reportDuringSearchEvery: REPORT_SECONDS[priority],
    priority: priority === 'foreground' ? 1 : 0,
    // The config may say otherwise, or nothing.
    overrideSettings: { reportAnalysisWinratesAs: 'BLACK' },
  }
}

class KataGoClient {
  private lastId = 0
  private readonly listeners = new Map<string | undefined, (reply: Reply) => void>()

  constructor(private readonly connection: Connection) {
    connection.listen((line) => {
      const reply = parseMessage(line)
      // Results still follow a warning, so it only goes to the log.
      if (!reply || reply.warning !== undefined) return false
      // An error without an id can't be pinned on one query.
      if (reply.id === undefined && reply.error !== undefined)
        for (const listener of this.listeners.values()) listener(reply)
      this.listeners.get(reply.id)?.(reply)
      // A late reply to a query of ours is expected. Talk of any other is no sign of life.
      return Number(reply.id?.replace('end ', '')) <= this.lastId
    })
  }

  readonly analyse: Analyser = (query, signal, onReport) =>
    this.request(formatQuery(query), signal, (reply) => {
      if (!reply.noResults) onReport(readReport(reply, query, 'B'))
    })

  /** KataGo tells from version 1.15. */
  async network(): Promise<string | undefined> {
    let network: string | undefined
    await this.request({ action: 'query_models' }, undefined, ({ models }) => {
      network = networkIn(models)
    }).catch(() => undefined)
    return network
  }

  private async request(
    fields: object,
    signal: AbortSignal | undefined,
    onReply: (reply: Reply) => void,
  ): Promise<void> {
    if (signal?.aborted) return
    const id = String(++this.lastId)
    const outcome = new Deferred<void>()
    let isOver = false
    this.listeners.set(id, (reply) => {
      isOver = !reply.isDuringSearch
      try {
        if (reply.error !== undefined)
          throw new UserError(message('engine.katago-refused', { reason: reply.error }))
        onReply(reply)
        if (isOver) outcome.resolve()
      } catch (error) {
        outcome.reject(error)
      }
    })
    this.connection.send(JSON.stringify({ id, ...fields }))
    try {
      await this.connection.awaiting(unlessAborted(outcome.promise, signal))
    } finally {
      this.listeners.delete(id)
      const termination = { id: `end ${id}`, action: 'terminate', terminateId: id }
      if (!isOver) this.connection.send(JSON.stringify(termination))
    }
  }
}

/** `networkFile` names the engine if it can't name itself. */
export async function kataGoSpeaker(connection: Connection, networkFile: string): Promise<Speaker> {
  const client = new KataGoClient(connection)
  const name = storableName('katago', (await client.network()) ?? networkFile)
  return { name, protocol: 'katago', analyse: client.analyse }
}
