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

const JOB_WORDS = { proof: 'Solving', review: 'Reviewing', rollout: 'Rolling out' }

const jobs = computed(() =>
  Object.entries(JOB_WORDS)
    .flatMap(([kind, words]) => {
      const count = view.jobs.filter((job) => job.kind === kind).length
      return count === 0 ? [] : count === 1 ? words : `${words} (${count})`
    })
    .join(' · '),
)

const doing = computed(() => {
  const { isAnalysing, isThinking, opponent, visitsPerSecond } = view.activity
  const unit = view.activity.analyst.kind === 'playouts' ? 'playouts' : 'visits'
  const work = [
    ...view.engines.map(({ name, state }) => state === 'starting' && `Starting ${name}`),
    opponent && `Playing ${colorName(opponent)}`,
    isThinking && 'Thinking',
    isAnalysing && `Analysing, ${formatShortCount(Math.round(visitsPerSecond))} ${unit}/s`,
  ]
  return work.filter(Boolean).join(' · ') || (jobs.value ? '' : 'Engine idle')
})
</script>

<template>
  <footer class="row small muted">
    <span class="fill clipped">{{ describeRules(view.game.info) }}{{ correction }}</span>
    <button v-if="jobs" class="quiet" @click="perform('jobs')">{{ jobs }}</button>
    <span v-if="doing">{{ doing }}</span>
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
