// The figures that other programs have saved in a record.
import { type Color, opponent } from '../go/coordinates'
import { type Words, message } from '../messages/message'
import type { GameNode } from '../record/game-tree'
import { moverOf } from '../record/nodes'
import { readNumber, readText } from '../record/values'
import { kaTrainFigures } from './katrain-analysis'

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

/**
 * Lizzie's first line has a version or an engine's name, the win percentage of whoever just moved,
 * and the playouts. The scores in its second line are the other side's.
 */
function lizzieEvaluation(node: GameNode, toPlay: Color): ForeignEvaluation | undefined {
  const value = (node.properties.LZ ?? node.properties.LZOP)?.[0]
  if (value === undefined) return undefined
  const [first = '', second = ''] = readText(value).replaceAll(',', '.').split('\n', 2)
  const [, written, playouts = ''] = /\s(\d+(?:\.\d+)?)(?:\s+(\S+)|\s*$)/.exec(first) ?? []
  const percent = Number(written)
  // Where it has searched nothing, Lizzie writes 50 or the figure of the move before.
  if (!isPercentage(percent) || parseFloat(playouts) === 0) return undefined
  const isBlacks = (moverOf(node) ?? opponent(toPlay)) === 'B'
  const lead = Number(/scoreMean\s+(\S+)/.exec(second)?.[1])
  return {
    analyst: 'Lizzie',
    blackWinRate: isBlacks ? percent / 100 : 1 - percent / 100,
    blackLead: Number.isFinite(lead) ? lead * (isBlacks ? -1 : 1) : undefined,
  }
}

function kaTrainEvaluation(node: GameNode): ForeignEvaluation | undefined {
  const figures = kaTrainFigures(node)
  if (!figures) return undefined
  const { winrate, scoreLead } = figures
  return { analyst: 'KaTrain', blackWinRate: winrate, blackLead: scoreLead ?? undefined }
}

export function foreignEvaluation(node: GameNode, toPlay: Color): ForeignEvaluation | undefined {
  return sabakiEvaluation(node) ?? lizzieEvaluation(node, toPlay) ?? kaTrainEvaluation(node)
}
