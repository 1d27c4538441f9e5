<script setup lang="ts">
import { formatDuration } from '#core/wording'

defineProps<{ label: string; share: number | undefined; secondsLeft: number | undefined }>()
</script>

<template>
  <div class="progress row small muted">
    <progress class="fill" :aria-label="label" :value="share ?? 0" />
    <span>{{
      secondsLeft === undefined ? 'Starting…' : `${formatDuration(secondsLeft)} left`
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
