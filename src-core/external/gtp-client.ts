// Sends GTP commands, and pairs each with its response.
import { UserError } from '../errors'
import { message } from '../messages/message'
import { Deferred } from '../waiting'
import type { Allowance, Connection } from './connection'

const MOST_RESPONSE_LINES = 2000

export interface GtpResponse {
  readonly isSuccess: boolean
  readonly text: string
}

export class GtpClient {
  /** Takes the lines that an analysis command streams. */
  onInfo: ((line: string) => void) | undefined
  private readonly unanswered: Deferred<GtpResponse>[] = []
  private response: { isSuccess: boolean; lines: string[] } | undefined

  constructor(private readonly connection: Connection) {
    connection.listen((line) => this.understand(line))
  }

  ask(command: string, allowance?: Allowance): Promise<GtpResponse> {
    const answer = new Deferred<GtpResponse>()
    this.unanswered.push(answer)
    this.connection.send(command)
    return this.connection.awaiting(answer.promise, allowance)
  }

  /** Throws a UserError, in the engine's own words, if the command fails. */
  async tell(command: string, allowance?: Allowance): Promise<string> {
    const { isSuccess, text } = await this.ask(command, allowance)
    if (isSuccess) return text
    throw new UserError(
      message('engine.refused', { command: command.slice(0, 60), reply: text.slice(0, 300) }),
    )
  }

  private understand(line: string): boolean {
    const { response } = this
    if (line.startsWith('info ')) {
      if (!this.onInfo) return false
      this.onInfo(line)
    } else if (!response) {
      const [, status, text = ''] = /^([=?])\d*(.*)/.exec(line) ?? []
      if (!status || this.unanswered.length === 0) return false
      this.response = { isSuccess: status === '=', lines: [text] }
    } else if (line !== '') {
      if (response.lines.length >= MOST_RESPONSE_LINES) return false
      response.lines.push(line)
    } else {
      this.response = undefined
      const text = response.lines.join('\n').trim()
      this.unanswered.shift()?.resolve({ isSuccess: response.isSuccess, text })
    }
    return true
  }
}
