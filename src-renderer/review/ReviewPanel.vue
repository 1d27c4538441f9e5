<script setup lang="ts">
import { ChartColumn, ChevronDown, ChevronUp, CornerUpLeft } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { describeDoubts } from '#core/review/coverage'
import { PHASES } from '#core/review/summary'
import { colorName } from '#core/wording'
import QueueNotice from '../cluster/QueueNotice.vue'
import ActionButton from '../common/ActionButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import ProgressLine from '../common/ProgressLine.vue'
import { useJobsInSight } from '../state/jobs'
import { shortcutOf } from '../state/keyboard'
import { perform } from '../state/perform'
import { useReview } from '../state/review'
import { useView } from '../state/view'
import { t, words } from '../state/words'
import LossList from './LossList.vue'
import { ORDERS, SIZES, filtered } from './loss-filter'

const view = useView()
const review = useReview()
const { job, stop } = useJobsInSight('review')
const { showsAll, filter } = storeToRefs(review)

const moves = computed(() => view.review.game.at(-1)?.moveNumber ?? 0)
const listed = computed(() =>
  showsAll.value
    ? filtered(review.losses, { ...filter.value, color: review.color }, view.position)
    : review.moments,
)
const doubts = computed(() => describeDoubts(review.losses))
const hint = computed(() => {
  const graded = review.losses.length
  if (graded === 0) return t('window.review.empty')
  if (showsAll.value || review.color) return t('window.review.none-match')
  return t('window.review.no-mistakes', { graded, moves: moves.value })
})
</script>

<template>
  <PanelFrame pane="review">
    <template #header>
      <span class="buttons">
        <ActionButton
          :action="showsAll ? 'previous-mistake' : 'previous-moment'"
          :icon="ChevronUp"
          :disabled="listed.length === 0"
        />
        <ActionButton
          :action="showsAll ? 'next-mistake' : 'next-moment'"
          :icon="ChevronDown"
          :disabled="listed.length === 0"
        />
        <ActionButton
          action="review-summary"
          :icon="ChartColumn"
          :label="t('window.review.summary')"
          :disabled="review.losses.length === 0"
        />
      </span>
    </template>
    <QueueNotice v-if="job" />
    <ProgressLine v-if="job" :label="t('window.review.progress')" :progress="job.progress" />
    <div v-if="review.losses.length > 0" class="filters small">
      <select v-model="showsAll" :aria-label="t('window.review.list')">
        <option :value="false">{{ t('window.review.key-moments') }}</option>
        <option :value="true">{{ t('window.review.full-list') }}</option>
      </select>
      <select v-model="review.color" :aria-label="t('window.review.side')">
        <option :value="undefined">{{ t('window.review.both-sides') }}</option>
        <option v-for="color in ['B', 'W'] as const" :key="color" :value="color">
          {{ words(colorName(color)) }}
        </option>
      </select>
      <template v-if="showsAll">
        <select v-model="filter.size" :aria-label="t('window.review.size')">
          <option v-for="size in SIZES" :key="size" :value="size">
            {{ t(`window.review.size.${size}`) }}
          </option>
        </select>
        <select v-model="filter.phase" :aria-label="t('summary.phase')">
          <option :value="undefined">{{ t('phase.whole-game') }}</option>
          <option v-for="phase in PHASES" :key="phase" :value="phase">
            {{ t(`phase.${phase}`) }}
          </option>
        </select>
        <select v-model="filter.order" :aria-label="t('window.review.order')">
          <option v-for="(_, order) in ORDERS" :key="order" :value="order">
            {{ t(`window.review.order.${order}`) }}
          </option>
        </select>
      </template>
    </div>
    <LossList
      v-if="listed.length > 0"
      class="fill"
      :losses="listed"
      :aria-label="showsAll ? t('window.review.mistakes') : t('window.review.key-moments')"
    />
    <p v-else class="hint small">{{ hint }} {{ doubts && words(doubts) }}</p>
    <div class="actions row">
      <button v-if="review.isInVariation" class="fill" @click="perform('back-to-game')">
        <CornerUpLeft aria-hidden="true" /> {{ t('window.review.back') }}
        <kbd>{{ shortcutOf('back-to-game') }}</kbd>
      </button>
      <button v-else-if="job" class="fill" @click="stop">{{ t('window.review.stop') }}</button>
      <button
        v-else-if="review.losses.length < moves || moves === 0"
        class="fill"
        :title="t('window.review.start-hint')"
        @click="perform('review')"
      >
        {{ t('window.review.start') }}
      </button>
      <button v-else class="fill" @click="perform('handout')">
        {{ t('window.review.handout') }}
      </button>
    </div>
  </PanelFrame>
</template>

<style scoped>
.buttons {
  display: flex;
  min-width: 0;
  margin-left: auto;
}

.buttons button {
  flex: 0 1 1.75rem;
  min-width: 0;
}

.filters {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fit, minmax(6.8rem, 1fr));
  gap: 0.25rem;
  padding: 0 0.45rem 0.25rem;
}

.filters select {
  min-width: 0;
  height: 1.65rem;
  padding: 0;
}

.hint {
  min-height: 0;
  overflow: hidden;
}

.actions {
  flex: none;
  padding: 0.25rem 0.45rem 0.4rem;
}
</style>
