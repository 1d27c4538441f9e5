<script setup lang="ts">
import { Scan, StepForward } from '@lucide/vue'
import { computed, onUnmounted, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { describeEngine } from '#core/engine/descriptor'
import { PASS } from '#core/go/coordinates'
import { message } from '#core/messages/message'
import { formatPercent, formatSigned } from '#core/wording'
import ActionButton from '../common/ActionButton.vue'
import IconButton from '../common/IconButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import { RichText } from '../common/rich-text'
import { useInteraction } from '../state/interaction'
import { PHASES, useIteration } from '../state/iteration'
import { askAbout } from '../state/perform'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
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
    return t('window.search-tree.reported-move', { move: view.vertex(move), depth })
  const figures = t('window.search-tree.figures', {
    move: view.vertex(move),
    visits,
    rate: view.winText(blackWinRate),
    lead: view.leadText(blackLead),
  })
  if (!live) return figures
  const prior =
    engineKind.value === 'network' ? formatPercent(live.prior) : formatSigned(live.prior)
  return t('window.search-tree.live-figures', {
    figures,
    prior,
    bonus: formatSigned(live.bonus, 3),
  })
})

watchEffect(() => {
  const { phase } = iteration
  const path = view.analysis.isStale ? undefined : hovered.value?.path
  if (path) interaction.shownLine = { moves: path, numbered: path.length }
  else interaction.shownLine = phase && { moves: phase.moves, numbered: phase.path.length }
})

onUnmounted(() => (interaction.shownLine = undefined))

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
  askAbout({ kind: 'moves', moves: [path.at(-1) ?? PASS] })
}
</script>

<template>
  <PanelFrame pane="search-tree">
    <template #header>
      <span class="fill legend row small muted">
        <template v-if="root.children.length > 0">
          {{ t('window.search-tree.best') }} <span class="scale" />
          <span class="clipped">{{ t('window.search-tree.worse') }}</span>
        </template>
      </span>
      <span
        v-if="isFromVariations"
        class="clipped small muted"
        :title="t('window.search-tree.from-variations-hint')"
        >{{ t('window.search-tree.from-variations') }}</span
      >
      <ActionButton action="step-search" :icon="StepForward" :disabled="Boolean(view.engine)" />
      <IconButton
        :icon="Scan"
        :label="t('window.search-tree.reset-zoom')"
        @click="canvas?.resetView()"
      />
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
      <footer v-if="iteration.phase" class="small" aria-live="polite">
        <p class="phases row">
          <span
            v-for="id in PHASES"
            :key="id"
            :class="id === iteration.phase.id ? 'now' : 'muted'"
            >{{ t(`window.phase.${id}`) }}</span
          >
        </p>
        <p class="clipped" :title="words(iteration.phase.text)">
          {{ words(iteration.phase.text) }}
        </p>
      </footer>
      <footer v-if="details || !iteration.phase" class="row small line">
        <p class="fill clipped" :class="{ muted: !details }" :title="details">
          {{ details ?? t('window.search-tree.how-to') }}
        </p>
        <template v-if="inFocus && inFocus.key === selected && !view.analysis.isStale">
          <button
            :title="t('window.search-tree.add-line-hint')"
            @click="send({ type: 'add-variation', moves: [...inFocus.path] })"
          >
            {{ t('window.search-tree.add-line') }}
          </button>
          <button @click="rollOut(inFocus)">{{ t('window.search-tree.roll-out') }}</button>
        </template>
      </footer>
    </template>
    <p v-else class="hint">
      <RichText :message="message('window.search-tree.empty')" />
    </p>
  </PanelFrame>
</template>

<style scoped>
.legend {
  gap: 0.35rem;
  overflow: hidden;
  white-space: nowrap;
}

.scale {
  flex: none;
  width: 3.2rem;
  height: 0.45rem;
  border-radius: 1rem;
  background: linear-gradient(
    in oklab 90deg,
    var(--grade-best),
    var(--grade-good),
    var(--grade-inaccuracy),
    var(--grade-big-mistake),
    var(--grade-blunder)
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
