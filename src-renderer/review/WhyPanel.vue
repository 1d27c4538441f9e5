<script setup lang="ts">
// How a move is punished, beside the better line, and where the points went.
import { computed, onUnmounted, useTemplateRef } from 'vue'
import type { SvgNode } from '#core/drawing/svg'
import { explanationDiagrams } from '#core/export/explanation-diagrams'
import { boardImage } from '#core/export/figure'
import { describeLines, reasonsOf } from '#core/export/story'
import type { Move } from '#core/go/coordinates'
import { inSentences } from '#core/messages/joining'
import { message } from '#core/messages/message'
import type { Explanation } from '#core/review/explanation'
import { colorName } from '#core/wording'
import PanelFrame from '../common/PanelFrame.vue'
import { useElementSize } from '../common/element-size'
import { RichText } from '../common/rich-text'
import { Drawing } from '../common/svg-layer'
import { useInteraction } from '../state/interaction'
import { useJobsInSight } from '../state/jobs'
import { perform } from '../state/perform'
import { useReview } from '../state/review'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()
const review = useReview()
const interaction = useInteraction()
const { job } = useJobsInSight('review')

// Kept as it was while it is equal, so that live analysis doesn't redraw the boards.
const explanation = computed<Explanation | undefined>((last) => {
  const next = view.why && { ...view.why.explanation, visits: 0 }
  return JSON.stringify(next) === JSON.stringify(last) ? last : next
})
const images = computed((): SvgNode[] => {
  if (!explanation.value) return []
  const { played, better } = explanationDiagrams(explanation.value)
  return [played, better].map((diagram) =>
    boardImage(diagram, { hasCoordinates: false, language: view.language }),
  )
})
const lines = computed(() => (view.why ? describeLines(view.why) : []))

const room = useElementSize(useTemplateRef('boards'))
const CAPTION_PIXELS = 26
/** A strip along the board's edge comes out larger with one diagram above the other. */
const isStacked = computed(() => {
  const [, , width = 1, height = 1] = String(images.value[0]?.attributes.viewBox)
    .split(' ')
    .map(Number)
  const scale = (columns: number, rows: number): number =>
    Math.min(room.width / columns / width, (room.height / rows - CAPTION_PIXELS) / height)
  return scale(1, 2) > scale(2, 1)
})

const reasons = computed(() => {
  const { why } = view
  const moment = review.moments.find(({ before }) => before === why?.loss.before)
  return why ? reasonsOf(why, moment) : []
})
const isAtMove = computed(() => view.why?.loss.before === view.position.node)

function preview(moves: readonly Move[] | undefined): void {
  interaction.shownLine = moves && isAtMove.value ? { moves, numbered: moves.length } : undefined
}
onUnmounted(() => preview(undefined))

function addToRecord(moves: readonly Move[]): void {
  if (view.why) send({ type: 'go-to', node: view.why.loss.before })
  send({ type: 'play', moves: [...moves] })
}
</script>

<template>
  <PanelFrame pane="why">
    <template v-if="view.why" #header>
      <span class="fill clipped small muted">{{
        t('report.moment', {
          number: view.why.loss.moveNumber,
          color: colorName(view.why.loss.color),
        })
      }}</span>
      <button
        v-if="view.why.isConfirmed && !view.why.explanation.hasLookedAhead"
        class="explain"
        :disabled="job !== undefined"
        :title="t('window.why.explain-hint')"
        @click="perform('explain')"
      >
        {{ t('window.why.explain') }}
      </button>
    </template>
    <template v-if="view.why">
      <p class="story" aria-live="polite">
        <strong>{{ words(inSentences(view.why.verdicts)) }}</strong>
        {{ words(inSentences(reasons)) }}
      </p>
      <div ref="boards" class="lines fill" :class="{ stacked: isStacked }">
        <button
          v-for="({ moves, caption }, index) in lines"
          :key="index"
          class="quiet"
          :title="t('window.why.line-hint')"
          @pointermove="preview(moves)"
          @pointerleave="preview(undefined)"
          @focus="preview(moves)"
          @blur="preview(undefined)"
          @click="addToRecord(moves)"
        >
          <Drawing v-if="images[index]" :node="images[index]" aria-hidden="true" />
          <span class="clipped small">{{ words(caption) }}</span>
        </button>
      </div>
    </template>
    <p v-else class="hint">
      <RichText
        :message="message(review.moments.length > 0 ? 'window.why.pick' : 'window.why.empty')"
      />
    </p>
  </PanelFrame>
</template>

<style scoped>
.story {
  flex: none;
  padding: 0 0.7rem 0.2rem;
  user-select: text;
}

strong {
  font-weight: 650;
}

.explain {
  height: 1.7rem;
}

.lines {
  display: flex;
  justify-content: center;
  padding: 0 0.3rem 0.15rem;
}

.stacked {
  flex-direction: column;
}

.lines button {
  flex: 0 1 50%;
  flex-direction: column;
  gap: 0.1rem;
  min-width: 0;
  height: auto;
  min-height: 0;
  padding: 0.2rem;
}

.lines :deep(svg) {
  width: 100%;
  height: auto;
  min-height: 0;
}

.lines span {
  flex: none;
  max-width: 100%;
}
</style>
