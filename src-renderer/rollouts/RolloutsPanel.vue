<script setup lang="ts">
import { Scale, SkipForward } from '@lucide/vue'
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { describePolicy, policyKey } from '#core/trial/policy'
import { MAX_TRIALS } from '#core/trial/tally'
import { formatCount } from '#core/wording'
import QueueNotice from '../cluster/QueueNotice.vue'
import ActionButton from '../common/ActionButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import ProgressLine from '../common/ProgressLine.vue'
import { seriesColor } from '../common/colors'
import { useInteraction } from '../state/interaction'
import { useJobsInSight } from '../state/jobs'
import { perform } from '../state/perform'
import { setPreferences, useView } from '../state/view'
import ConvergencePlot from './ConvergencePlot.vue'
import RolloutTable from './RolloutTable.vue'

const view = useView()
const interaction = useInteraction()
const field = useTemplateRef('field')
const trials = ref(0)
const savedTrials = computed(() => view.preferences.rolloutTrials)
watchEffect(() => (trials.value = savedTrials.value))

const usable = computed(() =>
  view.rollouts.rows.flatMap(({ figures, lock }, index) =>
    figures && !lock ? [{ ...figures, color: seriesColor(index) }] : [],
  ),
)
const started = computed(() => usable.value.filter(({ estimate }) => estimate.trials > 0))
const isExtending = computed(
  () =>
    usable.value.length > 0 &&
    interaction.picked.every((pick) => usable.value.some(({ move }) => move === pick)),
)
const isAtTarget = computed(
  () => isExtending.value && usable.value.every(({ estimate }) => estimate.trials >= trials.value),
)
const { job, stop } = useJobsInSight('rollout')

function keepTrials(): void {
  if (field.value?.reportValidity()) setPreferences({ rolloutTrials: trials.value })
}

function start(total: number): void {
  setPreferences({ rolloutTrials: total })
  perform('roll-out')
  field.value?.blur()
}
</script>

<template>
  <PanelFrame name="Rollouts">
    <template #header>
      <form class="row fill" @submit.prevent="start(trials)">
        <ActionButton action="next-rollout" :icon="SkipForward" />
        <ActionButton
          action="compare-played"
          :icon="Scale"
          :disabled="view.position.nextMoves.length === 0"
        />
        <label class="row small muted">
          Trials
          <input
            ref="field"
            v-model.number="trials"
            type="number"
            min="1"
            :max="MAX_TRIALS"
            required
            @change="keepTrials"
          />
        </label>
        <button v-if="job" key="stop" type="button" class="go" @click="stop">Stop</button>
        <button
          v-else
          key="start"
          class="go"
          :disabled="isAtTarget"
          :title="isAtTarget ? 'Give a larger number of trials to extend' : '(R)'"
        >
          {{ isExtending ? 'Extend' : 'Roll out' }}
        </button>
      </form>
    </template>
    <QueueNotice v-if="job" />
    <ProgressLine v-if="job" label="Progress of the trials" :progress="job.progress" />
    <div v-if="view.rollouts.rows.length > 0" class="results fill scrolls">
      <p
        v-for="{ policy, text, isSettled, trialsNeeded } in view.rollouts.verdicts"
        :key="policyKey(policy)"
        class="verdict"
        :class="{ settled: isSettled }"
      >
        {{ view.rollouts.verdicts.length > 1 ? `Under ${describePolicy(policy)}: ${text}` : text }}
        <button v-if="trialsNeeded && !job" class="quiet" @click="start(trialsNeeded)">
          Run to {{ formatCount(trialsNeeded) }}
        </button>
      </p>
      <RolloutTable />
      <ConvergencePlot v-if="started.length > 0" :series="started" />
    </div>
    <p v-else class="hint">
      <strong>Was a move really worse, and how sure is that?</strong><br />
      A rollout plays it to the end thousands of times. Tick some candidates and press <kbd>R</kbd>,
      or press <kbd>C</kbd> to compare the played move with the best.
    </p>
  </PanelFrame>
</template>

<style scoped>
form {
  justify-content: end;
}

label {
  min-width: 0;
}

input {
  width: 6.8rem;
  min-width: 0;
  color: var(--text);
  font-size: 1rem;
}

.go {
  width: 5.2rem;
  font-weight: 600;
}

.results {
  display: flex;
  flex-direction: column;
}

.verdict {
  margin: 0.1rem 0.45rem;
  padding: 0.25rem 0.5rem;
  border-left: 3px solid var(--outline);
  border-radius: 0.25rem;
  background: var(--hover);
  user-select: text;
}

.verdict.settled {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.verdict button {
  height: auto;
  padding: 0 0.2rem;
  color: var(--accent);
  text-decoration: underline;
}

strong {
  color: var(--text);
  font-weight: 600;
}
</style>
