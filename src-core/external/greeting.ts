// Tells the two protocols apart by one line: KataGo answers it, and to GTP it is an unknown command.
import { Deferred } from '../waiting'
import type { Connection } from './connection'
import { gtpSpeaker } from './gtp-speaker'
import { kataGoSpeaker, parseMessage } from './katago-json'
import type { Speaker } from './query'

const GREETING = { id: 'hello', action: 'query_version' }

/** `words` are those of the engine's command. */
export async function greet(connection: Connection, words: readonly string[]): Promise<Speaker> {
  const protocol = new Deferred<'json' | 'gtp'>()
  connection.listen((line) => {
    const message = parseMessage(line)
    const isJson = (message?.version ?? message?.error) !== undefined
    if (!isJson && !/^[=?]/.test(line)) return false
    protocol.resolve(isJson ? 'json' : 'gtp')
    return true
  })
  connection.send(JSON.stringify(GREETING))
  if ((await connection.awaiting(protocol.promise)) === 'gtp') return gtpSpeaker(connection)
  const model = words.includes('-model') ? words[words.indexOf('-model') + 1] : undefined
  return kataGoSpeaker(connection, model?.replace(/^.*[\\/]|\.(bin|txt)(\.gz)?$/g, '') ?? '')
}
