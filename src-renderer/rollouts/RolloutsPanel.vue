<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { message } from '#core/messages/message'
import { describeLock } from '#core/results/rollouts'
import QueueNotice from '../cluster/QueueNotice.vue'
import IconButton from '../common/IconButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import ProgressLine from '../common/ProgressLine.vue'
import { RichText } from '../common/rich-text'
import { useJobsInSight } from '../state/jobs'
import { send, setPreferences, useView } from '../state/view'
import { t } from '../state/words'
import ContestResults from './ContestResults.vue'
import PlayoutResults from './PlayoutResults.vue'
import RolloutControls from './RolloutControls.vue'

const view = useView()
const { job } = useJobsInSight('rollout')

const locked = computed(() =>
  view.rollouts.lockedComparisons.map(({ index, lock, of }) => ({
    index,
    name: of ? view.vertex(of.move) : '?',
    reason: describeLock(lock, of),
  })),
)
/** What the user is working with comes first. A verdict by playouts says which to believe. */
const methods = computed(() => new Set([view.preferences.rolloutMethod, 'network', 'playouts']))
const hasResults = computed(() => {
  const { contests, rows } = view.rollouts
  return contests.length + rows.length + locked.value.length > 0
})

function playOutTo(trials: number): void {
  setPreferences({ rolloutTrials: trials })
  send({ type: 'roll-out', choice: { kind: 'saved' } })
}
</script>

<template>
  <PanelFrame pane="rollouts">
    <template #header><RolloutControls /></template>
    <QueueNotice v-if="job" />
    <ProgressLine v-if="job" :label="t('window.rollouts.progress')" :progress="job.progress" />
    <div v-if="hasResults" class="results fill scrolls">
      <template v-for="method in methods" :key="method">
        <template v-if="method === 'network'">
          <ContestResults
            v-for="contest in view.rollouts.contests"
            :key="contest.network"
            :contest
          />
          <p v-for="{ index, name, reason } in locked" :key="index" class="locked row small">
            <span class="fill">{{ t('window.rollouts.locked-comparison', { name, reason }) }}</span>
            <IconButton
              :icon="Trash2"
              :label="t('window.rollouts.discard-comparison', { name })"
              @click="send({ type: 'discard-comparison', index })"
            />
          </p>
        </template>
        <PlayoutResults
          v-else-if="view.rollouts.rows.length > 0"
          :is-running="job !== undefined"
          @run-to="playOutTo"
        />
      </template>
    </div>
    <p v-else class="hint">
      <strong>{{ t('window.rollouts.question') }}</strong><br />
      <RichText :message="message(`window.rollouts.empty.${view.preferences.rolloutMethod}`)" />
    </p>
  </PanelFrame>
</template>

<style scoped>
.results {
  display: flex;
  flex-direction: column;
}

.results :deep(caption) {
  padding: 0.1rem 0.7rem;
  caption-side: bottom;
  text-align: left;
  white-space: normal;
}

.results :deep(.subject) {
  gap: 0.35rem;
  padding-left: 0.25rem;
  font-weight: 650;
}

.results :deep(tbody :is(td, th)) {
  padding-block: 0.12rem;
  line-height: 1.15;
}

.results :deep(table.figures .actions) {
  padding-inline: 0 0.25rem;
}

.locked {
  padding: 0 0.25rem 0 0.7rem;
  color: var(--warning);
}

strong {
  color: var(--text);
  font-weight: 600;
}
</style>
