// Finds out what a GTP engine can do.
import { UserError } from '../errors'
import { type Color, parseVertex } from '../go/coordinates'
import { message } from '../messages/message'
import { unlessAborted } from '../waiting'
import type { Connection } from './connection'
import { GtpAnalyser } from './gtp-analyser'
import { GtpBoard } from './gtp-board'
import { GtpClient } from './gtp-client'
import { networkIn, parseJson } from './katago-json'
import {
  type Analyser,
  type MoveGenerator,
  type Query,
  type Speaker,
  finalReport,
  sideToPlay,
  storableName,
} from './query'
import { testQuery } from './test-query'

/** Many engines go by their own level, and ignore the clock. */
const SPARE_SECONDS_A_MOVE = 300
const HOPELESS_KOMI = 60

/** KataGo's config may fix the side, and it can't be asked. A hopeless komi shows which it is. */
async function fixedSideOf(analyse: Analyser, job: Query): Promise<Color | undefined> {
  const isMisread = async (toPlay: Color): Promise<boolean> => {
    const probe = testQuery({ size: job.history.start, komi: HOPELESS_KOMI, toPlay })
    const report = await finalReport(analyse, { ...probe, priority: job.priority }, undefined)
    return (report?.variations[0]?.blackWinRate ?? 0) > 0.5
  }
  if (await isMisread('W')) return 'B'
  return (await isMisread('B')) ? 'W' : undefined
}

/** The probe waits for the first job, since KataGo loads its network anew for each board size. */
function probingFirst(analyser: GtpAnalyser): Analyser {
  let probed: Promise<void> | undefined
  const probe = async (job: Query): Promise<void> => {
    try {
      analyser.fixedSide = await fixedSideOf(analyser.analyse, job)
    } catch (error) {
      // It may have refused this size alone.
      probed = undefined
      throw error
    }
  }
  return async (query, signal, onReport) => {
    await unlessAborted((probed ??= probe(query)), signal)
    await analyser.analyse(query, signal, onReport)
  }
}

function moveGenerator(client: GtpClient, board: GtpBoard): MoveGenerator {
  let previous: Promise<unknown> = Promise.resolve()
  const generate: MoveGenerator = async (situation, seconds) => {
    await board.show(situation)
    board.forget()
    await client.ask(`time_settings 0 ${Math.ceil(seconds)} 1`)
    const { history } = situation
    const text = await client.tell(`genmove ${sideToPlay(history)}`, seconds + SPARE_SECONDS_A_MOVE)
    const move = text.toLowerCase() === 'resign' ? 'resign' : parseVertex(text, history.start)
    if (move === undefined)
      throw new UserError(message('engine.unreadable-move', { move: text.slice(0, 40) }))
    return move
  }
  // genmove can't be interrupted, so a move that nobody waits for any more still comes first.
  return (situation, seconds) => {
    const move = previous.then(() => generate(situation, seconds))
    previous = move.catch(() => undefined)
    return move
  }
}

export async function gtpSpeaker(connection: Connection): Promise<Speaker> {
  const client = new GtpClient(connection)
  const answer = async (command: string): Promise<string> => {
    const { isSuccess, text } = await client.ask(command)
    return isSuccess ? text : ''
  }
  const commands = new Set((await answer('list_commands')).split(/\s+/))
  const words = [await answer('name'), (await answer('version')).split(/[\s:]/)[0] ?? '']
  const board = new GtpBoard(client, commands)

  if (commands.has('kata-analyze')) {
    const network = networkIn(parseJson(await answer('kata-get-models')))
    const analyser = new GtpAnalyser(connection, client, board, 'kata-analyze')
    const name = network ? storableName('katago', network) : storableName('gtp', ...words)
    return { name, protocol: 'kata-analyze', analyse: probingFirst(analyser) }
  }
  const name = storableName('gtp', ...words)
  if (!commands.has('lz-analyze'))
    return { name, protocol: 'gtp', generateMove: moveGenerator(client, board) }
  const { analyse } = new GtpAnalyser(connection, client, board, 'lz-analyze')
  // The name goes wherever the figures go, and takes the caveat along.
  return { name: `${name}/leads-estimated`, protocol: 'lz-analyze', analyse }
}
