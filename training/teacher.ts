// KataGo as a teacher: what its network thinks of a position, with no search.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { GtpProcess } from '../src-main/external/gtp-process'

const PATIENCE_SECONDS = 3600
const CONFIG = `rules = chinese-ogs
numSearchThreads = 1
maxVisits = 1
nnCacheSizePowerOfTwo = 8
nnMutexPoolSizePowerOfTwo = 4
logAllGTPCommunication = false
logSearchInfo = false
`

export interface Opinion {
  readonly blackWinRate: number
  /** Komi included. */
  readonly blackLead: number
  /** Per point in row-major order, then for a pass. */
  readonly policy: readonly number[]
  /** Per point, from 1 (Black's) to -1. */
  readonly ownership: readonly number[]
}

export class Teacher {
  private constructor(private readonly katago: GtpProcess) {}

  static async start(program: string, network: string): Promise<Teacher> {
    const folder = mkdtempSync(join(tmpdir(), 'yomi-teacher-'))
    try {
      const config = join(folder, 'gtp.cfg')
      writeFileSync(config, CONFIG)
      const command = `"${program}" gtp -config "${config}" -model "${network}"`
      const teacher = new Teacher(await GtpProcess.start(command))
      await teacher.tell('name')
      return teacher
    } finally {
      rmSync(folder, { recursive: true })
    }
  }

  async tell(command: string): Promise<string> {
    const { isSuccess, text } = await this.katago.ask(command, PATIENCE_SECONDS)
    if (!isSuccess) throw new Error(`KataGo answered "${command}" with "${text}".`)
    return text
  }

  async opinion(points: number, symmetry: number): Promise<Opinion> {
    const words = (await this.tell(`kata-raw-nn ${symmetry}`)).split(/\s+/)
    const after = (name: string, count: number): number[] => {
      const start = words.indexOf(name) + 1
      // An illegal move is NAN.
      return words.slice(start, start + count).map((word) => Number(word) || 0)
    }
    const value = (name: string): number => after(name, 1)[0] ?? 0
    return {
      blackWinRate: value('whiteLoss') + value('noResult') / 2,
      blackLead: -value('whiteLead'),
      policy: [...after('policy', points), value('policyPass')],
      ownership: after('whiteOwnership', points).map((share) => -share),
    }
  }

  quit(): Promise<void> {
    return this.katago.quit()
  }
}
