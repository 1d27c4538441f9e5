<script setup lang="ts">
import { computed } from 'vue'
import { describeRules } from '#core/record/game-info'
import { colorName, counted, formatShortCount } from '#core/wording'
import { perform } from '../state/perform'
import { useView } from '../state/view'

const view = useView()

const correction = computed(() => {
  const { komi } = view.position
  return view.engine || komi === (view.game.info.komi ?? 0)
    ? ''
    : ` (the engine counts area, with komi ${komi})`
})

const devices = computed(() => {
  const { cpu, gpu } = view.activity
  return gpu?.available && view.preferences.device !== 'cpu' ? `${cpu} and ${gpu.name}` : cpu
})

const workers = computed(() => {
  if (view.queue?.trouble) return 'Queue unreachable'
  return view.queue?.workers.length ? counted(view.queue.workers.length, 'worker') : 'No workers'
})

const doing = computed(() => {
  const { isAnalysing, isRollingOut, isReviewing, isThinking, opponent, visitsPerSecond } =
    view.activity
  const unit = view.activity.analyst.kind === 'playouts' ? 'playouts' : 'visits'
  const jobs = [
    ...view.engines.map(({ name, state }) => state === 'starting' && `Starting ${name}`),
    opponent && `Playing ${colorName(opponent)}`,
    isThinking && 'Thinking',
    view.activity.isSolving && 'Solving',
    isReviewing && 'Reviewing',
    isRollingOut && 'Rolling out',
    isAnalysing && `Analysing, ${formatShortCount(Math.round(visitsPerSecond))} ${unit}/s`,
  ]
  return jobs.filter(Boolean).join(' · ') || 'Engine idle'
})
</script>

<template>
  <footer class="row small muted">
    <span class="fill clipped">{{ describeRules(view.game.info) }}{{ correction }}</span>
    <span>{{ doing }}</span>
    <button v-if="view.queue" class="quiet" @click="perform('workers')">{{ workers }}</button>
    <span v-if="view.engine">{{ view.engine.name }}</span>
    <template v-else>
      <span>{{ counted(view.activity.threads, 'thread') }}</span>
      <span>{{ devices }}</span>
      <span>Tree {{ Math.round(view.activity.memoryBytes / 2 ** 20) }} MB</span>
    </template>
  </footer>
</template>

<style scoped>
footer {
  flex: none;
  gap: 1.3rem;
  height: 1.9rem;
  padding: 0 0.9rem;
  white-space: nowrap;
  contain: strict;
}

button {
  height: auto;
  padding: 0;
  text-decoration: underline;
}
</style>
