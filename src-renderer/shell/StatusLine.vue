<script setup lang="ts">
import { computed } from 'vue'
import { describeRules } from '#core/record/game-info'
import { colorName } from '#core/wording'
import NetworkButton from '../networks/NetworkButton.vue'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { formatShortCount, t, words } from '../state/words'

const view = useView()

const rules = computed(() => (view.library ? '' : words(describeRules(view.game.info))))

const devices = computed(() => {
  const { cpu, gpu } = view.activity
  return gpu?.available && gpu.name && view.preferences.device !== 'cpu'
    ? t('window.status.devices', { cpu, gpu: gpu.name })
    : words(cpu)
})

const workers = computed(() => {
  if (view.queue?.trouble) return t('window.status.queue-unreachable')
  if (view.queue?.whyUnlisted && view.queue.workers.length === 0)
    return t('window.status.workers-unknown')
  return t('window.status.workers', { count: view.queue?.workers.length ?? 0 })
})

const JOB_KINDS = ['proof', 'review', 'rollout', 'library', 'fetch'] as const

const jobs = computed(() =>
  JOB_KINDS.flatMap((kind) => {
    const count = view.jobs.filter((job) => job.kind === kind).length
    return count === 0 ? [] : t(`window.status.jobs.${kind}`, { count })
  }).join(' · '),
)

const doing = computed(() => {
  const { isAnalysing, isAtRest, isThinking, visitsPerSecond } = view.activity
  const { sitting } = view
  const unit = view.activity.analyst.kind === 'playouts' ? 'playouts' : 'visits'
  const work = [
    ...view.engines.map(
      ({ name, state }) => state === 'starting' && t('window.status.starting', { name }),
    ),
    sitting?.kind === 'game' &&
      sitting.state !== 'over' &&
      t('window.status.playing', { color: colorName(sitting.engineColor) }),
    isThinking && t('window.status.thinking'),
    isAnalysing &&
      t('window.status.analysing', { unit, speed: formatShortCount(Math.round(visitsPerSecond)) }),
  ]
  return (
    work.filter(Boolean).join(' · ') || (isAtRest && !jobs.value ? t('window.status.idle') : '')
  )
})
</script>

<template>
  <footer class="row small muted">
    <span class="fill clipped">{{ rules }}</span>
    <button v-if="jobs" class="quiet" @click="perform('jobs')">{{ jobs }}</button>
    <span v-if="doing">{{ doing }}</span>
    <button v-if="view.queue" class="quiet" @click="perform('workers')">{{ workers }}</button>
    <span v-if="view.engine">{{ view.engine.name }}</span>
    <template v-else>
      <NetworkButton v-if="view.activity.analyst.kind === 'network'" />
      <span>{{ t('window.status.threads', { count: view.activity.threads }) }}</span>
      <span>{{ devices }}</span>
      <span>{{
        t('window.status.memory', { megabytes: Math.round(view.activity.memoryBytes / 2 ** 20) })
      }}</span>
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
