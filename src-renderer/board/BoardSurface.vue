<script setup lang="ts">
// Stacks the board's layers, and turns the pointer into points.
import { computed, ref, useTemplateRef, watch } from 'vue'
import {
  CELL,
  PAINTS,
  drawCell,
  drawEmptyBoard,
  drawLabels,
  drawLastMove,
  drawLine,
  drawMarkup,
  drawShifts,
  drawStone,
  drawStones,
  frameOf,
  viewBoxOf,
} from '#core/drawing/board-drawing'
import type { SvgNode } from '#core/drawing/svg'
import type { Candidate } from '#core/engine/engine'
import { type BoardSize, type Point, isPoint, pointAt, pointsBetween } from '#core/go/coordinates'
import { playOut } from '#core/go/variation'
import { colorName } from '#core/wording'
import { useElementSize } from '../common/element-size'
import { SvgLayer } from '../common/svg-layer'
import { wheelSteps } from '../common/wheel'
import { drawCount } from '../count/count-layer'
import { useAnswers } from '../solver/answers'
import { drawRegion, drawSolver } from '../solver/solver-layer'
import { useInteraction } from '../state/interaction'
import { useLayout } from '../state/layout'
import { useMoveColors } from '../state/move-colors'
import { send, useView } from '../state/view'
import { t } from '../state/words'
import {
  type Marking,
  drawCandidates,
  drawNextMoves,
  drawOwnership,
  drawRestriction,
} from './analysis-layers'
import { applyTool, takesDrag } from './gestures'
import { drawPolicy } from './policy-layer'

const emit = defineEmits<{ aim: [point: Point | undefined] }>()
const view = useView()
const answers = useAnswers()
const interaction = useInteraction()
const layout = useLayout()
const moveColors = useMoveColors()
const surface = useTemplateRef('surface')
const room = useElementSize(surface)
const hovered = ref<Point>()
const pressed = ref<Point>()

// Kept as it was while it is equal, so that the wood and the grid are drawn once.
const size = computed<BoardSize>((last) => {
  const { width, height } = view.position
  return last?.width === width && last.height === height ? last : { width, height }
})
const frame = computed(() => frameOf(size.value, view.preferences.showCoordinates))
const viewBox = computed(() => viewBoxOf(frame.value))
const cellPixels = computed(
  () => CELL * Math.min(room.width / frame.value.width, room.height / frame.value.height),
)
const base = computed(() => [
  PAINTS,
  ...drawEmptyBoard(size.value, view.preferences.showCoordinates),
])

/** Where the points went, by the move that comes next. Folding the Why pane hides it. */
const shading = computed((): SvgNode[] => {
  const { why, position, preferences, count, solver } = view
  const isWanted = !layout.folded.includes('why') && preferences.showCandidates && !count && !solver
  return isWanted && why?.loss.before === position.node
    ? drawShifts(why.explanation.cause?.shifts ?? [])
    : []
})

/** The move after which a variation, or a drill's answer, is numbered from 1. */
const numberedAfter = computed(() => {
  const { sitting, position, preferences } = view
  const asked = sitting?.kind === 'drill' ? sitting.source?.moveNumber : undefined
  if (asked !== undefined) return position.moveNumber >= asked ? asked - 1 : undefined
  return preferences.numbersVariations ? position.forkMoveNumber : undefined
})

const stones = computed((): SvgNode[] => {
  const { position } = view
  if (interaction.preview) {
    const { moves, numbered } = interaction.preview
    const line = playOut(position, position.toPlay, moves)
    const labels = [...line.numbers].flatMap(([point, number]) =>
      number <= numbered ? [{ point, text: String(number) }] : [],
    )
    return [
      ...drawStones(line),
      ...drawLabels(line, labels, moves.slice(0, numbered).filter(isPoint).at(-1)),
    ]
  }
  if (view.count?.outcome) return drawCount(position, view.count.outcome)
  const { markup, lastMove, numbers } = position
  const { showMoveNumbers } = view.preferences
  const fork = numberedAfter.value
  const marked = new Set([...markup.shapes, ...markup.labels].map(({ point }) => point))
  const last = isPoint(lastMove?.move) && !marked.has(lastMove.move) ? lastMove.move : undefined
  const labels = numbers
    .filter(([point, number]) => !marked.has(point) && number > (fork ?? 0))
    .map(([point, number]) => ({ point, text: String(number - (fork ?? 0)) }))
  const lastMark = last === undefined ? [] : [drawLastMove(position, last)]
  const order =
    showMoveNumbers || fork !== undefined ? drawLabels(position, labels, last) : lastMark
  return [...drawStones(position), ...order, ...drawMarkup(position, markup)]
})

const showsCandidates = computed(() => {
  const { showCandidates, showPolicy } = view.preferences
  // The policy, a proof or a count would lie on the same points.
  const isTaken = showPolicy || view.solver?.isPosed === true || view.count !== undefined
  return showCandidates && !isTaken
})
const analysis = computed(() => {
  const all = showsCandidates.value && !view.analysis.isStale ? view.analysis.analysis : undefined
  if (!all || shading.value.length === 0 || view.activity.isAnalysing) return all
  // Over the shading, only the two moves that it is about.
  const isAtIssue = ({ move }: Candidate, rank: number): boolean =>
    rank === 0 || move === view.why?.loss.move
  return { ...all, candidates: all.candidates.filter(isAtIssue) }
})
const marking = computed((): Marking => ({
  side: view.side,
  cellPixels: cellPixels.value,
  colorOf: moveColors.colorOf,
  rolledOut: moveColors.rolledOut,
  compared: (view.rollouts.contests[0]?.rows ?? []).flatMap(({ move, estimate }) =>
    estimate.trials > 0 ? { move, ...estimate } : [],
  ),
}))
const candidates = computed(() => analysis.value?.candidates ?? [])
const restriction = computed(() => [
  ...drawRestriction(view.position, view.activity.restriction),
  ...drawRegion(view.position, view.solver),
])
const figures = computed((): SvgNode[] => {
  if (interaction.preview || (view.count && interaction.tool === 'play' && !view.solver?.isPosed))
    return []
  const hasFigures = candidates.value.length > 0 || view.instinct !== undefined
  return [
    ...(view.preferences.showOwnership
      ? drawOwnership(view.position, view.analysis.ownership)
      : []),
    ...(showsCandidates.value ? drawCandidates(view.position, analysis.value, marking.value) : []),
    ...(view.instinct ? drawPolicy(view.position, view.instinct) : []),
    ...(answers.areHidden ? [] : drawNextMoves(view.position, hasFigures)),
    ...drawSolver(view.position, view.solver),
    ...(interaction.firstTarget === undefined
      ? []
      : [drawCell(interaction.firstTarget, '#1f7fe8', 0.5)]),
  ]
})

const pointer = computed((): SvgNode[] => {
  const point = hovered.value
  const { black, white, toPlay } = view.position
  if (point === undefined || interaction.preview) return []
  if (view.count && interaction.tool === 'play')
    return black.includes(point) || white.includes(point) ? [drawCell(point, '#1f7fe8', 0.6)] : []
  const color = interaction.tool === 'play' ? toPlay : interaction.tool
  if (color === 'B' || color === 'W')
    return black.includes(point) || white.includes(point) ? [] : [drawStone(color, point)]
  if (color === 'line' || color === 'arrow') {
    const start = interaction.firstTarget ?? pressed.value ?? point
    if (start !== point) return [drawLine({ from: start, to: point, arrow: color === 'arrow' })]
  }
  const from = takesDrag(color) ? (pressed.value ?? point) : point
  return pointsBetween(from, point, size.value).map((each) => drawCell(each, '#1f7fe8', 0.6))
})

const description = computed(() => {
  const { black, white, toPlay } = view.position
  return t('window.board.description', {
    black: black.length,
    white: white.length,
    color: colorName(toPlay),
  })
})

function pointUnder({ clientX, clientY }: MouseEvent): Point | undefined {
  const matrix = surface.value?.querySelector('svg')?.getScreenCTM()?.inverse()
  const place = new DOMPoint(clientX, clientY).matrixTransform(matrix)
  const x = Math.round(place.x / CELL)
  const y = Math.round(place.y / CELL)
  return x >= 0 && y >= 0 && x < size.value.width && y < size.value.height
    ? pointAt(x, y)
    : undefined
}

// Only a move of the pointer starts a preview, so the wheel never gets caught by a passing candidate.
watch(hovered, (point) => {
  const isCandidate =
    interaction.tool === 'play' && candidates.value.some(({ move }) => move === point)
  interaction.hoveredCandidate = isCandidate ? point : undefined
})

function press(event: PointerEvent): void {
  const point = pointUnder(event)
  if (event.button === 0) pressed.value = point
  if (event.button === 1 && interaction.preview)
    send({ type: 'add-variation', moves: [...interaction.preview.moves] })
  if (event.button === 2) emit('aim', point)
}

function release(event: PointerEvent): void {
  const point = pointUnder(event)
  if (point !== undefined && pressed.value !== undefined) applyTool(point, pressed.value)
  pressed.value = undefined
}

function leave(): void {
  hovered.value = undefined
  pressed.value = undefined
}

const wheel = wheelSteps((direction) => {
  if (interaction.variation) interaction.stepPreview(direction)
  else send({ type: 'step', count: direction })
})
</script>

<template>
  <div
    ref="surface"
    class="surface"
    role="img"
    :aria-label="description"
    @pointermove="hovered = pointUnder($event)"
    @pointerleave="leave"
    @pointerdown="press"
    @pointerup="release"
    @wheel.passive="wheel"
  >
    <svg :viewBox><SvgLayer :nodes="base" /></svg>
    <svg :viewBox class="changing">
      <SvgLayer :nodes="shading" shape-rendering="crispEdges" />
      <SvgLayer :nodes="stones" />
    </svg>
    <svg :viewBox class="changing">
      <SvgLayer :nodes="restriction" shape-rendering="crispEdges" />
      <SvgLayer :nodes="figures" />
      <SvgLayer :nodes="pointer" class="ghost" />
    </svg>
  </div>
</template>

<style scoped>
.surface {
  position: relative;
  contain: strict;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

/* A layer of its own, so that new figures don't repaint the wood. */
.changing {
  will-change: transform;
}

.ghost {
  opacity: 0.5;
}

.surface :deep(.grid) {
  stroke-width: 1px;
  vector-effect: non-scaling-stroke;
  shape-rendering: crispEdges;
}

.surface :deep(.rim) {
  stroke-width: 2px;
}
</style>
