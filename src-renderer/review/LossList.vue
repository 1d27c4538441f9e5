<script setup lang="ts">
// Moves and what they lost. The whole list is one stop of the Tab key, and the arrows go through it.
import { computed, useId, useTemplateRef, watch } from 'vue'
import type { Loss } from '#core/review/assessment'
import { colorName } from '#core/wording'
import { useLayout } from '../state/layout'
import { useReview } from '../state/review'
import { useView } from '../state/view'
import { t, words } from '../state/words'
import LossChip from './LossChip.vue'

const { losses } = defineProps<{ losses: readonly (Loss & { repeats?: readonly number[] })[] }>()
const view = useView()
const review = useReview()
const id = useId()
const list = useTemplateRef('list')
const current = computed(() => losses.findIndex(({ before }) => before === view.position.node))

watch(
  [current, list],
  () => list.value?.children[current.value]?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

// A click also focuses the list, and then the arrows should still step through the game.
let isKeyboardFocus = false
function noteFocus(): void {
  isKeyboardFocus = list.value?.matches(':focus-visible') ?? false
}

function moveSelection(event: KeyboardEvent): void {
  const places: Partial<Record<string, number>> = {
    ArrowDown: current.value + 1,
    ArrowUp: Math.max(current.value - 1, 0),
    Home: 0,
    End: losses.length - 1,
  }
  const place = places[event.key]
  if (place === undefined || !isKeyboardFocus) return
  event.preventDefault()
  if (losses[place]) review.show(losses[place])
}

function choose(loss: Loss): void {
  useLayout().arrange('reviewing')
  review.show(loss)
}
</script>

<template>
  <ul
    ref="list"
    class="scrolls"
    role="listbox"
    tabindex="0"
    :aria-activedescendant="current === -1 ? undefined : `${id}-${current}`"
    @focus="noteFocus"
    @keydown="moveSelection"
  >
    <li
      v-for="(loss, index) in losses"
      :id="`${id}-${index}`"
      :key="loss.before"
      class="row"
      role="option"
      :aria-selected="index === current"
      :title="t('window.review.engine-choice', { best: view.vertex(loss.best) })"
      @click="choose(loss)"
    >
      <span class="number muted">{{ loss.moveNumber }}</span>
      <span class="dot" :class="loss.color" role="img" :aria-label="words(colorName(loss.color))" />
      <strong>{{ view.vertex(loss.move) }}</strong>
      <span class="fill clipped small muted">{{
        loss.repeats?.length ? t('window.review.repeats', { count: loss.repeats.length + 1 }) : ''
      }}</span>
      <LossChip :loss />
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0 0.25rem;
  list-style: none;
}

li {
  gap: 0.35rem;
  height: 1.62rem;
  padding: 0 0.35rem;
  border-radius: 0.4rem;
}

li:hover {
  background: var(--hover);
}

li[aria-selected='true'] {
  background: var(--accent-wash);
}

.number {
  min-width: 1.9rem;
  text-align: right;
}

strong {
  font-weight: 600;
}
</style>
