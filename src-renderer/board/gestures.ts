// What choosing points does, under the tool in hand.
import { type Point, pointsBetween } from '#core/go/coordinates'
import { type Tool, useInteraction } from '../state/interaction'
import { send, useView } from '../state/view'

/** Adds the points to the restriction, or takes them out if it has them all already. */
export function restrict(mode: 'only' | 'avoid', chosen: readonly Point[]): void {
  const { restriction } = useView().activity
  const present = restriction?.mode === mode ? restriction.points : []
  const others = present.filter((point) => !chosen.includes(point))
  const hasAll = present.length - others.length === chosen.length
  send({ type: 'restrict', mode, points: hasAll ? others : [...others, ...chosen] })
}

/** The tools that take a rectangle as well as a point. */
export const takesDrag = (tool: Tool): boolean => ['only', 'avoid', 'region'].includes(tool)

/** A question about life takes one stone, and one about a connection two. */
function pickTarget(kind: 'life' | 'connection', stone: Point): void {
  const interaction = useInteraction()
  if (kind === 'connection' && interaction.firstTarget === undefined)
    return void (interaction.firstTarget = stone)
  send({
    type: 'pose-problem',
    kind,
    targets: interaction.firstTarget === undefined ? [stone] : [interaction.firstTarget, stone],
  })
  interaction.tool = 'play'
}

/** By a drag, or by a click on each end. */
function drawLine(arrow: boolean, to: Point, dragged: Point): void {
  const interaction = useInteraction()
  const from = dragged === to ? interaction.firstTarget : dragged
  interaction.firstTarget = from === undefined ? to : undefined
  if (from !== undefined) send({ type: 'draw-line', from, to, arrow })
}

function askForLabel(point: Point): void {
  const interaction = useInteraction()
  interaction.firstTarget = point
  interaction.dialog = 'label'
}

/** A click, or a drag from `from` to `point`. */
export function applyTool(point: Point, from: Point = point): void {
  const { tool } = useInteraction()
  const points = pointsBetween(from, point, useView().position)
  if (tool === 'only' || tool === 'avoid') return restrict(tool, points)
  if (tool === 'region') return send({ type: 'adjust-region', points })
  if (tool === 'line' || tool === 'arrow') return drawLine(tool === 'arrow', point, from)
  if (from !== point) return
  if (tool === 'play' && useView().count) send({ type: 'turn-group', point })
  else if (tool === 'play') send({ type: 'play', moves: [point] })
  else if (tool === 'life' || tool === 'connection') pickTarget(tool, point)
  else if (tool === 'label') askForLabel(point)
  else if (tool === 'B' || tool === 'W') send({ type: 'set-stone', color: tool, point })
  else send({ type: 'mark', tool, point })
}
