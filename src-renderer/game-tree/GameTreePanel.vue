<script setup lang="ts">
// Only the cells in view are drawn, so a tree of any size scrolls alike.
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
const room = useElementSize(scroller)
const scroll = reactive({ left: 0, top: 0 })

const cell = computed(() => Math.round(22 * view.preferences.textScale))
const xOf = (index: number): number => ((view.outline.columns[index] ?? 0) + 2.1) * cell.value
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
    if (y < scroll.top - margin || y > scroll.top + room.height + 2 * margin) continue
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
    if (x < scroll.left - margin || x > scroll.left + room.width + margin) continue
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

function onScroll(): void {
  Object.assign(scroll, { left: scroller.value?.scrollLeft, top: scroller.value?.scrollTop })
}

function keepCurrentInView(): void {
  const within = (start: number, place: number, length: number): number => {
    const margin = Math.min(length / 3, 5 * cell.value)
    return Math.min(Math.max(start, place + margin - length), place - margin)
  }
  scroller.value?.scrollTo(
    within(scroll.left, xOf(current.value), room.width),
    within(scroll.top, yOf(current.value), room.height),
  )
  onScroll()
}

watch([() => view.position.key, current, () => room.height], keepCurrentInView, { flush: 'post' })

function selectGame({ target }: Event): void {
  send({ type: 'select-game', index: (target as HTMLSelectElement).selectedIndex })
}
</script>

<template>
  <PanelFrame :name="t('window.game-tree.name')">
    <template #header>
      <span class="fill" />
      <span class="buttons">
        <ActionButton
          action="promote"
          :icon="ArrowLeftToLine"
          :disabled="view.outline.columns[current] === 0"
        />
        <ActionButton action="delete-node" :icon="Trash2" :disabled="current === 0" />
      </span>
    </template>
    <select
      v-if="view.game.gameTitles.length > 0"
      :aria-label="t('window.game-tree.game')"
      :value="view.game.gameIndex"
      @change="selectGame"
    >
      <option v-for="(title, index) in view.game.gameTitles" :key="index" :value="index">
        {{ words(title) }}
      </option>
    </select>
    <div
      ref="scroller"
      class="fill scrolls"
      tabindex="0"
      role="group"
      :aria-label="t('window.game-tree.moves')"
      @scroll.passive="onScroll"
    >
      <div
        :style="{
          width: `${(view.outline.columnCount + 2) * cell}px`,
          height: `${(view.outline.rowCount + 0.4) * cell}px`,
        }"
        class="extent"
      >
        <svg
          :width="room.width"
          :height="room.height"
          :viewBox="`${scroll.left} ${scroll.top} ${room.width} ${room.height}`"
          aria-hidden="true"
        >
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
            <circle v-if="node.ring" :cx="node.x" :cy="node.y" :r="0.46 * cell" :fill="node.ring" />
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
            :width="1.55 * cell"
            :height="room.height"
          />
          <rect
            class="here"
            :x="scroll.left"
            :y="yOf(current) - cell / 2"
            :width="1.55 * cell"
            :height="cell"
          />
          <text
            v-for="{ y, number } in drawing.numbers"
            :key="y"
            :x="scroll.left + 1.35 * cell"
            :y="y + 0.18 * cell"
          >
            {{ number }}
          </text>
        </svg>
      </div>
    </div>
  </PanelFrame>
</template>

<style scoped>
.buttons {
  display: flex;
  margin-left: calc(-2 * var(--gap));
}

select {
  flex: none;
  margin: 0 0.4rem 0.3rem;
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
