<script setup lang="ts">
import { ChartColumn, ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { describeGrade, isMistake } from '#core/compare/grades'
import { describeDoubts } from '#core/review/coverage'
import { colorName } from '#core/wording'
import QueueNotice from '../cluster/QueueNotice.vue'
import ActionButton from '../common/ActionButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import ProgressLine from '../common/ProgressLine.vue'
import { gradeColor } from '../common/colors'
import { useJobsInSight } from '../state/jobs'
import { perform } from '../state/perform'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()
const { job, stop } = useJobsInSight('review')
const judged = computed(() => view.graph.filter(({ loss }) => loss).length)

/** A mistake is shown from the position before it, beside the better moves. */
const mistakes = computed(() =>
  view.graph.flatMap(({ loss }, i) => {
    const before = view.graph[i - 1]
    return before && loss?.grade && isMistake(loss.grade)
      ? [{ ...loss, grade: loss.grade, node: before.node }]
      : []
  }),
)

const doubts = computed(() => describeDoubts(view.graph.flatMap(({ loss }) => loss ?? [])))

const list = useTemplateRef('list')
watch(
  () => view.position.key,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <PanelFrame :name="t('window.review.name')">
    <template #header>
      <span class="buttons">
        <ActionButton
          action="previous-mistake"
          :icon="ChevronUp"
          :disabled="mistakes.length === 0"
        />
        <ActionButton action="next-mistake" :icon="ChevronDown" :disabled="mistakes.length === 0" />
        <ActionButton
          action="review-summary"
          :icon="ChartColumn"
          :label="t('window.review.summary')"
          :disabled="judged === 0"
        />
      </span>
    </template>
    <QueueNotice v-if="job" />
    <ProgressLine v-if="job" :label="t('window.review.progress')" :progress="job.progress" />
    <ul
      v-if="mistakes.length > 0"
      ref="list"
      class="fill scrolls"
      :aria-label="t('window.review.mistakes')"
    >
      <li v-for="{ node, moveNumber, color, move, best, points, grade } in mistakes" :key="node">
        <button
          class="quiet"
          :aria-current="node === view.position.node"
          :title="
            t('window.review.better-move', { grade: describeGrade(grade), best: view.vertex(best) })
          "
          @click="send({ type: 'go-to', node })"
        >
          <span class="number muted">{{ moveNumber }}</span>
          <span class="dot" :class="color" role="img" :aria-label="words(colorName(color))" />
          <span class="fill move">{{ view.vertex(move) }}</span>
          <span class="loss small" :style="{ background: gradeColor(grade) }"
            >−{{ points.toFixed(1) }}</span
          >
        </button>
      </li>
      <li v-if="doubts" class="doubts small muted">{{ words(doubts) }}</li>
    </ul>
    <p v-else class="hint small">
      {{
        judged > 0
          ? t('window.review.no-mistakes', {
              graded: judged,
              moves: view.graph.at(-1)?.moveNumber ?? judged,
            })
          : t('window.review.empty')
      }}
      {{ doubts && words(doubts) }}
    </p>
    <button v-if="job" class="start" @click="stop">{{ t('window.review.stop') }}</button>
    <button v-else class="start" :title="t('window.review.start-hint')" @click="perform('review')">
      {{ t('window.review.start') }}
    </button>
  </PanelFrame>
</template>

<style scoped>
.doubts {
  padding: 0.2rem 0.45rem;
}

.buttons {
  display: flex;
  min-width: 0;
  margin-left: auto;
}

.buttons button {
  flex: 0 1 1.75rem;
  min-width: 0;
}

ul {
  margin: 0;
  padding: 0 0.25rem;
  list-style: none;
}

li button {
  width: 100%;
  height: 1.7rem;
  padding: 0 0.35rem;
}

li button[aria-current='true'] {
  background-color: var(--accent-wash);
}

.number {
  min-width: 1.9rem;
  text-align: right;
}

.move {
  font-weight: 600;
  text-align: left;
}

.loss {
  min-width: 3.1rem;
  border-radius: 0.3rem;
  color: var(--on-grade);
  font-weight: 600;
}

.start {
  margin: 0.3rem 0.45rem 0.45rem;
}
</style>
