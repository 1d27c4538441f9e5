<script setup lang="ts">
// Chooses between the network, for a time, and playouts, for a number of trials; and starts or stops them.
import { Scale, SkipForward } from '@lucide/vue'
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { MAX_TRIALS } from '#core/trial/tally'
import { formatDuration } from '#core/wording'
import ActionButton from '../common/ActionButton.vue'
import { useInteraction } from '../state/interaction'
import { useJobsInSight } from '../state/jobs'
import { perform } from '../state/perform'
import { setPreferences, useView } from '../state/view'
import { t } from '../state/words'

const SECONDS = [5, 20, 60, 300, 1800]

const view = useView()
const interaction = useInteraction()
const { job, stop } = useJobsInSight('rollout')
const field = useTemplateRef('field')
const trials = ref(0)
const savedTrials = computed(() => view.preferences.rolloutTrials)
watchEffect(() => (trials.value = savedTrials.value))

const playsOut = computed(() => view.preferences.rolloutMethod === 'playouts')
const times = computed(() => new Set([...SECONDS, view.preferences.compareSeconds]))

const begun = computed(() => {
  const { rows, contests } = view.rollouts
  if (playsOut.value) return rows.flatMap(({ figures, lock }) => (figures && !lock ? figures : []))
  return contests.find(({ network }) => network === view.activity.comparer)?.rows ?? []
})
const isExtending = computed(
  () =>
    begun.value.length > 0 &&
    interaction.picked.every((pick) => begun.value.some(({ move }) => move === pick)),
)
const isAtTarget = computed(
  () =>
    playsOut.value &&
    isExtending.value &&
    begun.value.every(({ estimate }) => estimate.trials >= trials.value),
)
const startWord = computed(() => {
  if (isExtending.value) return t('window.rollouts.extend')
  return playsOut.value ? t('window.rollouts.start') : t('window.rollouts.compare')
})

function choose({ target }: Event): void {
  const { value } = target as HTMLSelectElement
  setPreferences(
    value === 'playouts'
      ? { rolloutMethod: 'playouts' }
      : { rolloutMethod: 'network', compareSeconds: Number(value) },
  )
}

function keepTrials(): void {
  if (field.value?.reportValidity()) setPreferences({ rolloutTrials: trials.value })
}

function start(): void {
  keepTrials()
  perform('roll-out')
  field.value?.blur()
}
</script>

<template>
  <form class="row fill" @submit.prevent="start">
    <ActionButton action="next-rollout" :icon="SkipForward" />
    <ActionButton
      action="compare-played"
      :icon="Scale"
      :disabled="view.position.nextMoves.length === 0 && !view.position.lastMove"
    />
    <select
      :aria-label="t('window.rollouts.method')"
      :value="playsOut ? 'playouts' : view.preferences.compareSeconds"
      @change="choose"
    >
      <option v-for="seconds in times" :key="seconds" :value="seconds">
        {{ t('window.rollouts.by-network', { duration: formatDuration(seconds) }) }}
      </option>
      <option value="playouts">{{ t('window.rollouts.by-playouts') }}</option>
    </select>
    <input
      v-if="playsOut"
      ref="field"
      v-model.number="trials"
      :aria-label="t('window.rollouts.trials')"
      :title="t('window.rollouts.trials')"
      type="number"
      min="1"
      :max="MAX_TRIALS"
      required
      @change="keepTrials"
    />
    <button v-if="job" key="stop" type="button" class="go" @click="stop">
      {{ t('window.common.stop') }}
    </button>
    <button
      v-else
      key="start"
      class="go"
      :disabled="isAtTarget"
      :title="isAtTarget ? t('window.rollouts.at-target') : t('window.rollouts.start-hint')"
    >
      {{ startWord }}
    </button>
  </form>
</template>

<style scoped>
form {
  justify-content: end;
}

select {
  min-width: 0;
  field-sizing: content;
}

input {
  width: 6.4rem;
  min-width: 0;
}

.go {
  flex: none;
  width: 5.6rem;
  font-weight: 600;
}
</style>
