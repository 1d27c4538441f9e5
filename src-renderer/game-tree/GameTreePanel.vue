<script setup lang="ts">
// Only the cells in view are drawn, so a tree of any size scrolls alike. In a wide pane the drawing
// is mirrored along its diagonal, and the moves run across.
import { ArrowLeftToLine, Trash2 } from '@lucide/vue'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import { isMistake } from '#core/compare/grades'
import { NODE_FLAGS } from '#core/ipc/outline'
import type { NodeId } from '#core/record/game-tree'
import ActionButton from '../common/ActionButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import { gradeColor } from '../common/colors'
import { useElementSize } from '../common/element-size'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()
const scroller = useTemplateRef('scroller')
const pane = useElementSize(scroller)
// Without the scroll bars, which come and go with the answer.
const outer = useElementSize(useTemplateRef('frame'))
const isAcross = computed(() => outer.width > 1.4 * outer.height)
/** These two are in the drawing's own terms, where the moves run down. */
const room = computed(() => (isAcross.value ? { width: pane.height, height: pane.width } : pane))
const scroll = reactive({ left: 0, top: 0 })

const cell = computed(() => Math.round(22 * view.preferences.textScale))
const gutter = computed(() => (isAcross.value ? 0.6 : 1.55) * cell.value)
const xOf = (index: number): number =>
  gutter.value + ((view.outline.columns[index] ?? 0) + 0.55) * cell.value
const yOf = (index: number): number => ((view.outline.rows[index] ?? 0) + 0.6) * cell.value
const current = computed(() => view.outline.ids.indexOf(view.position.node))
const line = computed(() => new Map(view.graph.map((point) => [point.node, point])))

const drawing = computed(() => {
  const { ids, parents, flags } = view.outline
  const margin = cell.value
  const nodes = []
  const numbers = []
  const links = { onLine: '', others: '' }
  for (let i = 0; i < ids.length; i++) {
    const y = yOf(i)
    if (y < scroll.top - margin || y > scroll.top + room.value.height + 2 * margin) continue
    const x = xOf(i)
    const id = ids[i] as NodeId
    const parent = parents[i] ?? -1
    const point = line.value.get(id)
    if (parent >= 0) {
      const bend =
        x === xOf(parent) ? '' : `L${xOf(parent) + margin / 2} ${y - margin / 2}H${x - margin / 2}`
      links[point ? 'onLine' : 'others'] += `M${xOf(parent)} ${yOf(parent)}${bend}L${x} ${y}`
    }
    const isMove = ((flags[i] ?? 0) & (NODE_FLAGS.black | NODE_FLAGS.white)) !== 0
    if (isMove && point && (point.moveNumber % 5 === 0 || i === current.value))
      numbers.push({ y, number: point.moveNumber })
    if (x < scroll.left - margin || x > scroll.left + room.value.width + margin) continue
    const flag = flags[i] ?? 0
    const kind = flag & NODE_FLAGS.black ? 'B' : flag & NODE_FLAGS.white ? 'W' : 'setup'
    const grade = point?.loss?.grade
    nodes.push({
      id,
      x,
      y,
      kind,
      hasComment: Boolean(flag & NODE_FLAGS.comment),
      ring: grade && isMistake(grade) ? gradeColor(grade) : undefined,
    })
  }
  return { nodes, links, numbers }
})

/** From the drawing's terms to the screen's, or back. */
const turned = (x: number, y: number): [number, number] => (isAcross.value ? [y, x] : [x, y])

const extent = computed(() => {
  const { columnCount, rowCount } = view.outline
  const [width, height] = turned(
    gutter.value + (columnCount + 0.1) * cell.value,
    (rowCount + 0.4) * cell.value,
  )
  return { width: `${width}px`, height: `${height}px` }
})

function onScroll(): void {
  const [left, top] = turned(scroller.value?.scrollLeft ?? 0, scroller.value?.scrollTop ?? 0)
  Object.assign(scroll, { left, top })
}

/** A strip has nowhere to scroll down to. */
function scrollAlong({ deltaY }: WheelEvent): void {
  const element = scroller.value
  if (element && element.scrollHeight <= element.clientHeight) element.scrollBy(deltaY, 0)
}

function keepCurrentInView(): void {
  const within = (start: number, place: number, length: number): number => {
    const margin = Math.min(length / 3, 5 * cell.value)
    return Math.min(Math.max(start, place + margin - length), place - margin)
  }
  scroller.value?.scrollTo(
    ...turned(
      within(scroll.left, xOf(current.value) - gutter.value / 2, room.value.width),
      within(scroll.top, yOf(current.value), room.value.height),
    ),
  )
  onScroll()
}

watch([() => view.position.key, current, () => room.value.height], keepCurrentInView, {
  flush: 'post',
})

function selectGame({ target }: Event): void {
  send({ type: 'select-game', index: (target as HTMLSelectElement).selectedIndex })
}
</script>

<template>
  <PanelFrame pane="game-tree">
    <template #header>
      <select
        v-if="view.game.gameTitles.length > 0"
        class="fill"
        :aria-label="t('window.game-tree.game')"
        :value="view.game.gameIndex"
        @change="selectGame"
      >
        <option v-for="(title, index) in view.game.gameTitles" :key="index" :value="index">
          {{ words(title) }}
        </option>
      </select>
      <span class="buttons">
        <ActionButton
          action="promote"
          :icon="ArrowLeftToLine"
          :disabled="view.outline.columns[current] === 0"
        />
        <ActionButton action="delete-node" :icon="Trash2" :disabled="current === 0" />
      </span>
    </template>
    <div ref="frame" class="fill">
      <div
        ref="scroller"
        class="moves scrolls"
        :class="{ across: isAcross }"
        @wheel.passive="scrollAlong"
        tabindex="0"
        role="group"
        :aria-label="t('window.game-tree.moves')"
        @scroll.passive="onScroll"
      >
        <div :style="extent" class="extent">
          <svg
            :width="pane.width"
            :height="pane.height"
            :viewBox="[...turned(scroll.left, scroll.top), pane.width, pane.height].join(' ')"
            aria-hidden="true"
          >
            <g :transform="isAcross ? 'matrix(0 1 1 0 0 0)' : undefined">
              <rect
                class="here"
                :x="scroll.left"
                :y="yOf(current) - cell / 2"
                :width="room.width"
                :height="cell"
              />
              <path class="link" :d="drawing.links.others" />
              <path class="link on-line" :d="drawing.links.onLine" />
              <g
                v-for="node in drawing.nodes"
                :key="node.id"
                class="node"
                :class="node.kind"
                @click="send({ type: 'go-to', node: node.id })"
              >
                <rect :x="node.x - cell / 2" :y="node.y - cell / 2" :width="cell" :height="cell" />
                <circle
                  v-if="node.ring"
                  :cx="node.x"
                  :cy="node.y"
                  :r="0.46 * cell"
                  :fill="node.ring"
                />
                <circle
                  class="stone"
                  :cx="node.x"
                  :cy="node.y"
                  :r="(node.kind === 'setup' ? 0.2 : 0.31) * cell"
                />
                <circle
                  v-if="node.hasComment"
                  class="remark"
                  :cx="node.x"
                  :cy="node.y"
                  :r="0.1 * cell"
                />
              </g>
              <circle class="cursor" :cx="xOf(current)" :cy="yOf(current)" :r="0.44 * cell" />
              <rect
                class="gutter"
                :x="scroll.left"
                :y="scroll.top"
                :width="gutter"
                :height="room.height"
              />
              <rect
                class="here"
                :x="scroll.left"
                :y="yOf(current) - cell / 2"
                :width="gutter"
                :height="cell"
              />
            </g>
            <text
              v-for="{ y, number } in drawing.numbers"
              :key="y"
              :x="isAcross ? y : scroll.left + 1.35 * cell"
              :y="isAcross ? scroll.left + 0.48 * cell : y + 0.18 * cell"
            >
              {{ number }}
            </text>
          </svg>
        </div>
      </div>
    </div>
  </PanelFrame>
</template>

<style scoped>
.buttons {
  display: flex;
  margin-left: auto;
}

select {
  height: 1.7rem;
}

.moves {
  height: 100%;
}

/* A bar would take a third of a strip's height. */
.across {
  scrollbar-width: none;
}

.extent {
  min-width: 100%;
  min-height: 100%;
}

svg {
  position: sticky;
  top: 0;
  left: 0;
  display: block;
}

.here {
  fill: var(--accent-wash);
}

.gutter {
  fill: var(--panel);
}

.link {
  fill: none;
  stroke: var(--outline);
}

.link.on-line {
  stroke: var(--accent);
  stroke-width: 2;
}

.node rect {
  fill: transparent;
}

.node:hover rect {
  fill: var(--hover);
}

text {
  fill: var(--muted);
  font-size: var(--small);
  text-anchor: end;
}

.across text {
  text-anchor: middle;
}

.stone {
  fill: var(--outline);
  stroke: var(--stone-edge);
}

.B .stone {
  fill: var(--black-stone);
}

.W .stone {
  fill: var(--white-stone);
}

.remark {
  fill: #e2711d;
}

.cursor {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.5;
  pointer-events: none;
}
</style>
