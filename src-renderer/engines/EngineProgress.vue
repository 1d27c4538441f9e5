<script setup lang="ts">
// Says, where the analysis would be, that its engine or network is still starting or has failed.
import { computed } from 'vue'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { t } from '../state/words'

const view = useView()
const unready = computed(() => {
  const { engine, comparesEngines, secondEngine } = view.preferences
  return view.engines.filter(
    ({ name, state }) =>
      (name === engine || (comparesEngines && name === secondEngine)) &&
      (state === 'starting' || state === 'failed'),
  )
})
</script>

<template>
  <p v-if="view.networks.loading && !view.engine" class="starting small muted">
    {{ t('window.networks.status.loading', { name: view.networks.loading }) }}
  </p>
  <p
    v-for="{ name, trouble, log } in unready"
    :key="name"
    class="row small"
    :class="trouble ? 'caution' : 'starting muted'"
  >
    <span class="fill clipped">{{
      trouble
        ? t('window.engine.trouble', { name, trouble: trouble.message })
        : t('window.engine.progress', { name, log: log.at(-1) ?? '' })
    }}</span>
    <button class="quiet" @click="perform('engines')">{{ t('window.engine.details') }}</button>
  </p>
</template>

<style scoped>
.starting {
  padding: 0.25rem 0.7rem;
}

button {
  height: auto;
  text-decoration: underline;
}
</style>
