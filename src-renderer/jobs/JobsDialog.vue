<script setup lang="ts">
import ProgressLine from '../common/ProgressLine.vue'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { stopJobs } from '../state/jobs'
import { useView } from '../state/view'
import type { JobView } from '#core/ipc/view'
import { formatShortCount } from '#core/wording'

const view = useView()

function nameOf({ kind, moveNumber }: JobView): string {
  if (kind === 'review') return 'Review'
  if (moveNumber === undefined) return 'Every rollout'
  return `${kind === 'rollout' ? 'Rollout' : 'Proof'} after move ${moveNumber}`
}
</script>

<template>
  <DialogFrame title="Running jobs">
    <ul v-if="view.jobs.length > 0">
      <li v-for="job in view.jobs" :key="job.id">
        <div class="clipped">
          {{ nameOf(job) }}
          <div class="clipped small muted" :title="job.title">{{ job.title }}</div>
        </div>
        <span v-if="job.kind === 'proof'" class="count small muted">
          {{ formatShortCount(job.progress?.count ?? 0) }} positions
        </span>
        <ProgressLine v-else :label="nameOf(job)" :progress="job.progress" />
        <button
          type="button"
          :aria-label="`Stop: ${nameOf(job)}, ${job.title}`"
          @click="stopJobs([job])"
        >
          Stop
        </button>
      </li>
    </ul>
    <p v-else class="hint">No review, rollout or proof is running.</p>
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
