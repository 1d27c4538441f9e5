// A GTP engine as a player in a match, whose failures cost it a game and no more.
import { UserError } from '#core/errors'
import { describeBreakdown, reportBreakdown } from '#core/external/breakdown'
import { EngineFailure } from '#core/external/connection'
import { GtpClient, type GtpResponse } from '#core/external/gtp-client'
import { type GtpPlayer, PlayerFailure } from '#core/match/referee'
import { type Message, message } from '#core/messages/message'
import { EngineProcess } from './engine-process'

export class GtpProcess implements GtpPlayer {
  private readonly client: GtpClient

  private constructor(private readonly process: EngineProcess) {
    this.client = new GtpClient(process)
  }

  static async start(command: string): Promise<GtpProcess> {
    const process = new EngineProcess(command)
    // A program that isn't there is reported just after the attempt.
    await new Promise(setImmediate)
    if (process.failure)
      throw new UserError(
        reportBreakdown(
          process.failure.breakdown,
          message('breakdown.subject.command', { command }),
        ),
      )
    return new GtpProcess(process)
  }

  async ask(command: string, seconds: number): Promise<GtpResponse> {
    try {
      return await this.client.ask(command, seconds)
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error
      const last = error.lastWords.at(-1)
      const describeFault = (subject: Message): Message => {
        const fault = describeBreakdown(error.breakdown, subject)
        return last ? message('breakdown.with-last-words', { fault, last }) : fault
      }
      throw new PlayerFailure(this, describeFault, error.isTimeout)
    }
  }

  quit(): Promise<void> {
    return this.process.quit('quit')
  }

  kill(): void {
    void this.process.kill()
  }
}
