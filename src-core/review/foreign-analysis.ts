// The figures that other programs have saved in a record.
import type { Color } from '../go/coordinates'
import { type Words, message } from '../messages/message'
import type { GameNode } from '../record/game-tree'
import { readNumber, readText } from '../record/values'

export interface ForeignEvaluation {
  readonly analyst: Words
  readonly blackWinRate: number
  readonly blackLead: number | undefined
}

/** One object, so that a set of analysts holds it once. */
const YOMI_EXPORT = message('analyst.yomi-export')

const isPercentage = (value: number | undefined): value is number =>
  value !== undefined && value >= 0 && value <= 100

/** Sabaki and Ogatak store Black's win percentage, and Black's lead each under its own name. */
function sabakiEvaluation({ properties }: GameNode): ForeignEvaluation | undefined {
  const [percent, sabakiLead, ogatakLead] = ['SBKV', 'SBKS', 'OGSC'].map((name) => {
    const value = properties[name]?.[0]
    return value === undefined ? undefined : readNumber(value)
  })
  if (!isPercentage(percent)) return undefined
  const isYomis = properties.YMX?.[0]?.includes('SBKV')
  const other = ogatakLead !== undefined && sabakiLead === undefined ? 'Ogatak' : 'Sabaki'
  return {
    analyst: isYomis ? YOMI_EXPORT : other,
    blackWinRate: percent / 100,
    blackLead: sabakiLead ?? ogatakLead,
  }
}

/** Lizzie's first line has the win percentage of whoever just moved; its scores are the other side's. */
function lizzieEvaluation({ properties }: GameNode, toPlay: Color): ForeignEvaluation | undefined {
  const value = (properties.LZ ?? properties.LZOP)?.[0]
  if (value === undefined) return undefined
  const [first = '', second = ''] = readText(value).split('\n', 2)
  const percent = Number(first.trim().split(/\s+/)[1]?.replace(',', '.'))
  if (!isPercentage(percent)) return undefined
  const lead = Number(/scoreMean (\S+)/.exec(second)?.[1]?.replace(',', '.'))
  return {
    analyst: 'Lizzie',
    blackWinRate: toPlay === 'W' ? percent / 100 : 1 - percent / 100,
    blackLead: Number.isFinite(lead) ? lead * (toPlay === 'B' ? 1 : -1) : undefined,
  }
}

export function foreignEvaluation(node: GameNode, toPlay: Color): ForeignEvaluation | undefined {
  return sabakiEvaluation(node) ?? lizzieEvaluation(node, toPlay)
}
