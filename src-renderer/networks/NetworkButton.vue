<script setup lang="ts">
// Names the network of Yomi's search, and leads to the others.
import { computed } from 'vue'
import { EMBEDDED } from '#core/engine/networks'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { t } from '../state/words'

const view = useView()
const label = computed(() => {
  const { inUse, loading } = view.networks
  if (loading) return t('window.networks.status.loading', { name: loading })
  return inUse === EMBEDDED
    ? t('window.networks.status.embedded')
    : t('window.networks.status.in-use', { name: inUse })
})
</script>

<template>
  <button class="quiet" :title="t('window.networks.choose')" @click="perform('networks')">
    {{ label }}
  </button>
</template>
