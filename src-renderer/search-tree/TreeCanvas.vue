<script setup lang="ts">
// Draws the placed nodes, with zoom and pan.
import { select } from 'd3-selection'
import { type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { gradeOf } from '#core/compare/grades'
import { type Move, opponent } from '#core/go/coordinates'
import { gradeColor } from '../common/colors'
import { useElementSize } from '../common/element-size'
import { useMoveColors } from '../state/move-colors'
import { useView } from '../state/view'
import { t } from '../state/words'
import { CalmLayout, type PlacedNode, type TreeNode, lossAmongSiblings } from './tree-model'

const COLUMN = 52
const ROW = 27
const MARGIN = 20
const THICKEST = 11

const { root, opened, traced } = defineProps<{
  root: TreeNode
  opened: ReadonlySet<string>
  traced: ReadonlySet<string>
}>()
const emit = defineEmits<{ hover: [node: TreeNode | undefined]; choose: [node: TreeNode] }>()
const selectedKey = defineModel<string | undefined>('selected')

const view = useView()
const { colorOf } = useMoveColors()
const canvas = useTemplateRef('canvas')
const room = useElementSize(canvas)
const transform = shallowRef<ZoomTransform>(zoomIdentity)
const zoomer = zoom<SVGSVGElement, unknown>()
  .scaleExtent([0.3, 3])
  .clickDistance(4)
  .on('zoom', (event: { transform: ZoomTransform }) => (transform.value = event.transform))
watch(canvas, (element) => element && select(element).call(zoomer).on('dblclick.zoom', null))

const scale = computed(() => transform.value.k * view.preferences.textScale)
const layout = new CalmLayout()
// Zooming out makes room for more of the tree; zooming in keeps what there is.
const grid = computed(() => {
  const unit = Math.min(transform.value.k, 1) * view.preferences.textScale
  return {
    columns: Math.floor((room.width / unit - 2 * MARGIN) / COLUMN) + 1,
    rows: Math.floor((room.height / unit - 1.5 * MARGIN) / ROW) + 1,
  }
})
const placed = computed(() => layout.place(root, grid.value, opened, traced))

const xOf = ({ column }: PlacedNode): number => MARGIN + column * COLUMN
const yOf = ({ row }: PlacedNode): number => 0.75 * MARGIN + row * ROW

const isCandidate = (move: Move): boolean =>
  !view.analysis.isStale &&
  Boolean(view.analysis.analysis?.candidates.some((each) => each.move === move))

const drawn = computed(() => {
  const most = Math.max(...root.children.map(({ branch }) => branch?.visits ?? 0), 1)
  const { toPlay } = view.position
  // In a fixed order and without animation: each repaint competes with the search for a core.
  const ordered = placed.value.toSorted((a, b) => (a.node.key < b.node.key ? -1 : 1))
  return ordered.flatMap((place) => {
    const { node, parent } = place
    if (!node.branch || !parent) return []
    const [x, y, fromX, fromY] = [xOf(place), yOf(place), xOf(parent), yOf(parent)]
    const mover = place.column % 2 === 1 ? toPlay : opponent(toPlay)
    const loss = lossAmongSiblings(node, parent.node, mover)
    return {
      ...place,
      style: { transform: `translate(${x}px, ${y}px)` },
      edge: {
        d: `path('M${fromX} ${fromY}C${fromX} ${y} ${fromX} ${y} ${x} ${y}')`,
        strokeWidth: (1 + (THICKEST - 1) * Math.sqrt(node.branch.visits / most)).toFixed(1),
      },
      mover,
      color:
        place.column === 1 && isCandidate(node.branch.move)
          ? colorOf(node.branch.move)
          : gradeColor(loss === undefined ? 'best' : gradeOf(loss)),
      name: view.vertex(node.branch.move),
    }
  })
})

function moveSelection(event: KeyboardEvent): void {
  const here = placed.value.find(({ node }) => node.key === selectedKey.value) ?? placed.value[0]
  const siblings = placed.value.filter(({ parent }) => parent === here?.parent)
  const index = siblings.findIndex((place) => place === here)
  const targets: Partial<Record<string, PlacedNode | undefined>> = {
    ArrowLeft: here?.parent,
    ArrowRight: placed.value.find(({ parent }) => parent === here),
    ArrowUp: siblings[index - 1],
    ArrowDown: siblings[index + 1],
    Enter: here,
  }
  // A click also focuses the canvas, and then the arrows should still step through the game.
  if (!(event.key in targets) || !isKeyboardFocus) return
  event.preventDefault()
  const target = targets[event.key]
  if (target && event.key === 'Enter') emit('choose', target.node)
  else if (target) selectedKey.value = target.node.key
  emit('hover', target?.node ?? here?.node)
}

let isKeyboardFocus = false
function noteFocus(): void {
  isKeyboardFocus = canvas.value?.matches(':focus-visible') ?? false
}

defineExpose({
  resetView: () => canvas.value && zoomer.transform(select(canvas.value), zoomIdentity),
})
</script>

<template>
  <svg
    ref="canvas"
    tabindex="0"
    role="application"
    :aria-label="t('window.search-tree.description')"
    @focus="noteFocus"
    @blur="emit('hover', undefined)"
    @keydown="moveSelection"
  >
    <g :transform="`translate(${transform.x} ${transform.y}) scale(${scale})`">
      <path
        v-for="each in drawn"
        :key="each.node.key"
        class="edge"
        :class="{ main: each.isMainLine, traced: traced.has(each.node.key) }"
        :style="each.edge"
      />
      <circle class="root" :cx="MARGIN" :cy="0.75 * MARGIN" r="8" />
      <g
        v-for="each in drawn"
        :key="each.node.key"
        class="node"
        :class="[each.mover, { main: each.isMainLine, selected: each.node.key === selectedKey }]"
        :style="each.style"
        @pointerenter="emit('hover', each.node)"
        @pointerleave="emit('hover', undefined)"
        @click="emit('choose', each.node)"
      >
        <rect class="halo" x="-22" y="-14" width="44" height="28" rx="14" />
        <rect x="-19" y="-11" width="38" height="22" rx="11" :style="{ fill: each.color }" />
        <rect class="stone" x="-15.5" y="-7.5" width="31" height="15" rx="7.5" />
        <text y="3.7">{{ each.name }}</text>
        <text v-if="each.hasHiddenChildren" class="more" x="25" y="3.7">+</text>
      </g>
    </g>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  cursor: grab;
  will-change: transform;
}

.edge {
  fill: none;
  stroke: var(--outline);
}

.edge.main {
  stroke: var(--text);
}

.edge.traced {
  stroke: var(--series-2);
  stroke-width: 5 !important;
}

.root {
  fill: var(--text);
}

.node {
  cursor: pointer;
}

.halo {
  fill: transparent;
}

.node:hover .halo,
.selected .halo {
  stroke: var(--accent);
  stroke-width: 2;
}

.B .stone,
.W text {
  fill: var(--black-stone);
}

.W .stone,
.B text {
  fill: var(--white-stone);
}

text {
  font-size: 10.5px;
  font-weight: 650;
  text-anchor: middle;
}

.node text.more {
  fill: var(--muted);
}
</style>
