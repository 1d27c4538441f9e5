// Brings single nodes up to FF[4], before they become part of a tree.
import type { BoardSize } from '../go/coordinates'
import { type Message, message } from '../messages/message'
import { labelValue } from '../record/mark-edits'
import { type SgfValue, moveValue, readPoint, readPoints } from '../record/values'
import type { ParsedNode } from './sgf-parser'

type Warn = (warning: Message) => void

export function repairNode({ properties }: ParsedNode, size: BoardSize, warn: Warn): void {
  for (const color of ['B', 'W'] as const) {
    const values = properties[color]
    if (values?.[0] !== undefined) values[0] = repairedMove(values[0], size, warn)
    if (values && values.length > 1) warn(message('repair.several-points'))
  }
  for (const name of ['AB', 'AW', 'AE']) {
    const values = properties[name]
    if (!values) continue
    properties[name] = [...new Set(values)]
    if (values.some((value) => value !== '' && readPoints([value], size).length === 0)) {
      warn(message('repair.stone-off-board'))
    }
  }
  for (const name of ['C', 'GC']) {
    const values = properties[name]
    if (values && values.length > 1) properties[name] = [values.join('\n') as SgfValue]
  }
  upgradeMarks(properties, size)
}

function repairedMove(value: SgfValue, size: BoardSize, warn: Warn): SgfValue {
  if (value === '' || readPoint(value, size) !== undefined) return value
  if (value === 'tt' && size.width <= 19 && size.height <= 19) return '' as SgfValue
  const point = readPoint(value.replace(/\\?\s/g, '').toLowerCase(), size)
  if (point !== undefined) {
    warn(message('repair.untidy-move'))
    return moveValue(point)
  }
  warn(message('repair.move-off-board'))
  return '' as SgfValue
}

/** Before FF[4], L lettered its points in order and M marked them. */
function upgradeMarks(properties: ParsedNode['properties'], size: BoardSize): void {
  const isPointList = (values: SgfValue[]): boolean =>
    values.every((value) => readPoint(value, size) !== undefined)
  if (properties.L && properties.L.length <= 26 && isPointList(properties.L)) {
    const labels = readPoints(properties.L, size).map((point, i) =>
      labelValue(point, String.fromCharCode(97 + i)),
    )
    properties.LB = [...(properties.LB ?? []), ...labels]
    delete properties.L
  }
  if (properties.M && isPointList(properties.M)) {
    properties.MA = [...(properties.MA ?? []), ...properties.M]
    delete properties.M
  }
}
