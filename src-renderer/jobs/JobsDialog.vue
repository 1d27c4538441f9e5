<script setup lang="ts">
import ProgressLine from '../common/ProgressLine.vue'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { stopJobs } from '../state/jobs'
import { useView } from '../state/view'
import type { JobView } from '#core/ipc/view'
import { inClauses } from '#core/messages/joining'
import { formatShortCount, t, words } from '../state/words'

const view = useView()

function nameOf({ kind, moveNumber }: JobView): string {
  if (kind !== 'rollout' && kind !== 'proof') return t(`window.jobs.${kind}`)
  if (moveNumber === undefined) return t('window.jobs.every-rollout')
  return t(`window.jobs.${kind}`, { moveNumber })
}
</script>

<template>
  <DialogFrame :title="t('window.jobs.title')">
    <ul v-if="view.jobs.length > 0">
      <li v-for="job in view.jobs" :key="job.id">
        <div class="clipped">
          {{ nameOf(job) }}
          <div class="clipped small muted" :title="words(job.title)">{{ words(job.title) }}</div>
        </div>
        <span v-if="job.kind === 'proof'" class="count small muted">
          {{
            t('window.jobs.positions', { positions: formatShortCount(job.progress?.count ?? 0) })
          }}
        </span>
        <ProgressLine v-else :label="nameOf(job)" :progress="job.progress" />
        <button
          type="button"
          :aria-label="
            t('window.jobs.stop', { job: inClauses([nameOf(job), job.title].filter(Boolean)) })
          "
          @click="stopJobs([job])"
        >
          {{ t('window.common.stop') }}
        </button>
      </li>
    </ul>
    <p v-else class="hint">{{ t('window.jobs.empty') }}</p>
  </DialogFrame>
</template>

<style scoped>
ul,
.hint {
  width: 34rem;
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: 1fr 14rem auto;
  align-items: center;
  padding: 0.4rem 0;
}

li + li {
  border-top: 1px solid var(--rule);
}

.count {
  padding: 0 0.7rem;
  text-align: right;
}
</style>
