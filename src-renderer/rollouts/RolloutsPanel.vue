<script setup lang="ts">
import { Scale, SkipForward } from '@lucide/vue'
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { message } from '#core/messages/message'
import { describePolicy, policyKey } from '#core/trial/policy'
import { MAX_TRIALS } from '#core/trial/tally'
import QueueNotice from '../cluster/QueueNotice.vue'
import ActionButton from '../common/ActionButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import ProgressLine from '../common/ProgressLine.vue'
import { seriesColor } from '../common/colors'
import { RichText } from '../common/rich-text'
import { useInteraction } from '../state/interaction'
import { useJobsInSight } from '../state/jobs'
import { perform } from '../state/perform'
import { setPreferences, useView } from '../state/view'
import { t, words } from '../state/words'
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
  <PanelFrame :name="t('window.rollouts.name')">
    <template #header>
      <form class="row fill" @submit.prevent="start(trials)">
        <ActionButton action="next-rollout" :icon="SkipForward" />
        <ActionButton
          action="compare-played"
          :icon="Scale"
          :disabled="view.position.nextMoves.length === 0"
        />
        <label class="row small muted">
          {{ t('window.rollouts.trials') }}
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
          {{ isExtending ? t('window.rollouts.extend') : t('window.rollouts.start') }}
        </button>
      </form>
    </template>
    <QueueNotice v-if="job" />
    <ProgressLine v-if="job" :label="t('window.rollouts.progress')" :progress="job.progress" />
    <div v-if="view.rollouts.rows.length > 0" class="results fill scrolls">
      <p
        v-for="{ policy, text, isSettled, trialsNeeded } in view.rollouts.verdicts"
        :key="policyKey(policy)"
        class="verdict"
        :class="{ settled: isSettled }"
      >
        {{
          view.rollouts.verdicts.length > 1
            ? t('window.rollouts.verdict-under', { policy: describePolicy(policy), verdict: text })
            : words(text)
        }}
        <button v-if="trialsNeeded && !job" class="quiet" @click="start(trialsNeeded)">
          {{ t('window.rollouts.run-to', { trials: trialsNeeded }) }}
        </button>
      </p>
      <RolloutTable />
      <ConvergencePlot v-if="started.length > 0" :series="started" />
    </div>
    <p v-else class="hint">
      <strong>{{ t('window.rollouts.question') }}</strong><br />
      <RichText :message="message('window.rollouts.empty')" />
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
