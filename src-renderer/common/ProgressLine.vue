<script setup lang="ts">
import type { Progress } from '#core/progress'
import { formatDuration } from '#core/wording'
import { t } from '../state/words'

defineProps<{ label: string; progress: Progress | undefined }>()
</script>

<template>
  <div class="progress row small muted">
    <progress class="fill" :aria-label="label" :value="progress?.share ?? 0" />
    <span>{{
      progress?.secondsLeft === undefined
        ? t('window.common.starting')
        : t('window.common.time-left', { duration: formatDuration(progress.secondsLeft) })
    }}</span>
  </div>
</template>

<style scoped>
.progress {
  padding: 0.1rem 0.7rem;
}

progress {
  height: 0.35rem;
  overflow: hidden;
  border-radius: 1rem;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--rule);
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
