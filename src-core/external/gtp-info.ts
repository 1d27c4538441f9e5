// Reads a line of kata-analyze or lz-analyze into the shape of KataGo's JSON.
import type { BoardSize } from '../go/coordinates'

type Fields = Record<string, unknown>

const SECTIONS = /\s+(?=(?:info|rootInfo|ownership|ownershipStdev)\s)/
const isVertex = (word: string): boolean => /^([a-z]{1,2}\d{1,2}|pass)$/i.test(word)
const isNumber = (word: string): boolean => !Number.isNaN(Number(word))

/** The fields come in any order, and lists have no length: each ends at the next field's name. */
function fieldsOf(words: readonly string[]): Fields {
  const values = new Map<string, string[]>()
  let current: string[] = []
  for (const word of words) {
    if (isVertex(word) || isNumber(word)) current.push(word)
    else values.set(word, (current = []))
  }
  const number = (name: string): number | undefined => values.get(name)?.map(Number)[0]
  return {
    move: values.get('move')?.[0],
    isSymmetryOf: values.get('isSymmetryOf')?.[0],
    order: number('order'),
    visits: number('visits'),
    winrate: number('winrate'),
    scoreLead: number('scoreLead') ?? number('scoreMean'),
    pv: values.get('pv'),
    pvVisits: values.get('pvVisits')?.map(Number),
  }
}

export function parseKataInfo(line: string): { moveInfos: Fields[] } & Fields {
  const report: { moveInfos: Fields[] } & Fields = { moveInfos: [] }
  for (const section of line.trim().split(SECTIONS)) {
    const [kind, ...words] = section.split(/\s+/)
    if (kind === 'info') report.moveInfos.push(fieldsOf(words))
    if (kind === 'rootInfo') report.rootInfo = fieldsOf(words)
    if (kind === 'ownership') report.ownership = words.map(Number)
  }
  return report
}

/** A rough rule for engines that know no score: 3.2 points per unit of log odds on 19x19. */
function estimatedLead(winRate: number, { width, height }: BoardSize): number {
  const bounded = Math.min(Math.max(winRate, 0.001), 0.999)
  return (Math.log(bounded / (1 - bounded)) * Math.sqrt(width * height)) / 6
}

/** Its win rates run to 10,000. */
export function parseLeelaInfo(line: string, size: BoardSize): Fields {
  const moveInfos = parseKataInfo(line).moveInfos.map((info) => {
    const winrate = Number(info.winrate) / 10_000
    return { ...info, winrate, scoreLead: estimatedLead(winrate, size) }
  })
  return { moveInfos }
}
