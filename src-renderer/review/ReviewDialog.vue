<script setup lang="ts">
import { reactive } from 'vue'
import { reviewVisits } from '#core/engine/descriptor'
import type { Color } from '#core/go/coordinates'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { startReview } from '../state/perform'
import { useView } from '../state/view'
import { t } from '../state/words'

const view = useView()
const line = view.position.forkMoveNumber === undefined ? view.review.game : view.graph
const last = line.at(-1)?.moveNumber ?? 1
const form = reactive({
  visits: reviewVisits(view.activity.analyst, view.position),
  from: 1,
  to: last,
  color: '' as Color | '',
  confirms: false,
})

function start(): void {
  const { visits, from, to, color, confirms } = form
  const { rolloutMethod, rolloutTrials } = view.preferences
  const confirmTrials = confirms && rolloutMethod === 'playouts' ? rolloutTrials : undefined
  startReview({ visits, from, to, color: color || undefined, confirms, confirmTrials })
}
</script>

<template>
  <DialogFrame
    :title="t('window.review-options.title')"
    :confirm="t('window.review-options.start')"
    @confirm="start"
  >
    <label class="field"
      >{{ t('window.review-options.visits') }}
      <input v-model.number="form.visits" type="number" min="1" max="500000000" required
    /></label>
    <label class="field"
      >{{ t('window.review-options.from') }}
      <input v-model.number="form.from" type="number" min="1" :max="form.to" required
    /></label>
    <label class="field"
      >{{ t('window.review-options.to') }}
      <input v-model.number="form.to" type="number" min="1" :max="last" required
    /></label>
    <label class="field">
      {{ t('window.review-options.whose') }}
      <select v-model="form.color">
        <option value="">{{ t('window.review-options.both') }}</option>
        <option value="B">{{ t('window.review-options.black') }}</option>
        <option value="W">{{ t('window.review-options.white') }}</option>
      </select>
    </label>
    <label class="field"
      >{{ t('window.review-options.confirms') }} <input v-model="form.confirms" type="checkbox"
    /></label>
  </DialogFrame>
</template>
