<script setup lang="ts">
import { Scan, StepForward } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { describeEngine } from '#core/engine/descriptor'
import { PASS } from '#core/go/coordinates'
import { colorName, counted, formatPercent, formatSigned } from '#core/wording'
import ActionButton from '../common/ActionButton.vue'
import IconButton from '../common/IconButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import { useInteraction } from '../state/interaction'
import { PHASES, useIteration } from '../state/iteration'
import { send, useView } from '../state/view'
import TreeCanvas from './TreeCanvas.vue'
import { type TreeNode, buildTree, isWithin, keyOf } from './tree-model'

const view = useView()
const interaction = useInteraction()
const iteration = useIteration()
const canvas = useTemplateRef('canvas')
const opened = shallowRef<ReadonlySet<string>>(new Set())
const selected = ref<string>()
const hovered = shallowRef<TreeNode>()

const root = computed(() => buildTree(view.analysis))
const engineKind = computed(() => {
  const { analysis } = view.analysis
  return analysis && describeEngine(analysis.engine).kind
})
const isFromVariations = computed(() => engineKind.value === 'external')
const traced = computed(
  () => new Set(iteration.phase?.path.map((_, i, path) => keyOf(path.slice(0, i + 1)))),
)

/** Nodes are rebuilt with every snapshot, so the one in focus is looked up again by its key. */
const inFocus = computed(() => {
  const key = hovered.value?.key ?? selected.value
  let node = key ? root.value : undefined
  for (const move of key?.split(' ') ?? [])
    node = node?.children.find(({ branch }) => branch?.move === Number(move))
  return node
})

const details = computed(() => {
  const branch = inFocus.value?.branch
  if (!branch) return undefined
  const { move, visits, blackWinRate, blackLead, live } = branch
  const depth = inFocus.value?.path.length ?? 0
  if (isFromVariations.value && depth > 1)
    return `${view.vertex(move)}: move ${depth} of a reported variation`
  const figures = `${view.vertex(move)}: ${counted(visits, 'visit')}, ${view.winText(blackWinRate)}, ${view.leadText(blackLead)}`
  if (!live) return figures
  const prior =
    engineKind.value === 'network' ? formatPercent(live.prior) : formatSigned(live.prior)
  return `${figures}, prior ${prior}, exploration ${formatSigned(live.bonus, 3)}`
})

watchEffect(() => {
  const { phase } = iteration
  const path = view.analysis.isStale ? undefined : hovered.value?.path
  if (path) interaction.treeLine = { moves: path, numbered: path.length }
  else interaction.treeLine = phase && { moves: phase.moves, numbered: phase.path.length }
})

watch(
  () => view.position.key,
  () => {
    opened.value = new Set()
    selected.value = undefined
    hovered.value = undefined
  },
)

/** A first click selects and opens a node. A second closes it. */
function choose({ key, path }: TreeNode): void {
  const isClosing = selected.value === key && opened.value.has(key)
  opened.value = new Set(
    isClosing ? [...opened.value].filter((other) => !isWithin(other, key)) : [...opened.value, key],
  )
  selected.value = isClosing ? undefined : key
  if (!isClosing && !view.analysis.isStale) send({ type: 'open-branch', path: [...path] })
}

function rollOut({ path }: TreeNode): void {
  send({ type: 'play', moves: path.slice(0, -1) })
  send({ type: 'roll-out', choice: { kind: 'moves', moves: [path.at(-1) ?? PASS] } })
}
</script>

<template>
  <PanelFrame name="Search tree">
    <template #header>
      <span class="fill legend row small muted">
        <template v-if="root.children.length > 0">
          <span class="clipped">{{ colorName(view.side) }} loses</span> <span class="scale" /> wins
        </template>
      </span>
      <span
        v-if="isFromVariations"
        class="clipped small muted"
        title="This engine reports a variation for each candidate, and no tree."
        >built from its variations</span
      >
      <ActionButton action="step-search" :icon="StepForward" :disabled="Boolean(view.engine)" />
      <IconButton :icon="Scan" label="Reset zoom" @click="canvas?.resetView()" />
    </template>
    <template v-if="root.children.length > 0">
      <TreeCanvas
        ref="canvas"
        :key="view.position.key"
        v-model:selected="selected"
        class="fill"
        :root
        :opened
        :traced
        @hover="hovered = $event"
        @choose="choose"
      />
      <footer v-if="iteration.phase && !details" class="small" aria-live="polite">
        <p class="phases row">
          <span
            v-for="name in PHASES"
            :key="name"
            :class="name === iteration.phase.name ? 'now' : 'muted'"
            >{{ name }}</span
          >
        </p>
        <p class="clipped" :title="iteration.phase.text">{{ iteration.phase.text }}</p>
      </footer>
      <footer v-else class="row small line">
        <p class="fill clipped" :class="{ muted: !details }" :title="details">
          {{ details ?? 'Hover a node to see it on the board; click to open it.' }}
        </p>
        <template v-if="inFocus && inFocus.key === selected && !view.analysis.isStale">
          <button
            title="Add this line to the record"
            @click="send({ type: 'add-variation', moves: [...inFocus.path] })"
          >
            Add line
          </button>
          <button @click="rollOut(inFocus)">Roll out this</button>
        </template>
      </footer>
    </template>
    <p v-else class="hint">
      The lines that the engine reads grow here while it analyses. To watch a single visit, press
      <kbd>.</kbd>
    </p>
  </PanelFrame>
</template>

<style scoped>
.legend {
  gap: 0.35rem;
}

.scale {
  flex: none;
  width: 3.2rem;
  height: 0.45rem;
  border-radius: 1rem;
  background: linear-gradient(
    in oklab 90deg,
    var(--value-low),
    var(--value-even),
    var(--value-high)
  );
}

footer {
  flex: none;
  padding: 0.15rem 0.25rem 0.15rem 0.7rem;
  border-top: 1px solid var(--rule);
}

.line {
  gap: 0.25rem;
  height: 1.95rem;
}

.line button {
  height: 1.55rem;
  padding: 0 0.45rem;
}

.phases {
  gap: 0.9rem;
}

.now {
  color: var(--series-2);
  font-weight: 700;
  text-decoration: underline;
}
</style>
