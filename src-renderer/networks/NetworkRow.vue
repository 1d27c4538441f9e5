<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { NetworkStatus } from '#core/ipc/view'
import { formatCount, formatMegabytes } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import ProgressLine from '../common/ProgressLine.vue'
import { send, useView } from '../state/view'
import { t } from '../state/words'

const { network } = defineProps<{ network: NetworkStatus }>()
const view = useView()

const isEmbedded = computed(() => network.origin === 'embedded')
const name = computed(() => (isEmbedded.value ? t('window.networks.embedded') : network.name))
const isInUse = computed(() => view.networks.inUse === network.name)
const isLoading = computed(() => view.networks.loading === network.name)
</script>

<template>
  <tr :class="{ used: isInUse }">
    <th class="words" scope="row">
      <label class="row">
        <!-- The mark moves only once the network has loaded. -->
        <input
          type="radio"
          name="network"
          :aria-label="t('window.networks.use', { name })"
          :checked="isInUse"
          :disabled="!network.isInstalled"
          @click.prevent="send({ type: 'choose-network', name: network.name })"
        />
        <span class="names">
          <span class="row">
            <strong>{{ name }}</strong>
            <span v-if="network.isRecommended" class="badge small">{{
              t('window.networks.recommended')
            }}</span>
            <span v-if="isLoading" class="small muted">{{ t('window.networks.loading') }}</span>
            <span v-else-if="isInUse" class="small muted">{{ t('window.networks.in-use') }}</span>
          </span>
          <span class="small muted clipped" :title="network.engine">{{
            isEmbedded ? t('window.networks.embedded.detail') : network.title
          }}</span>
        </span>
      </label>
    </th>
    <td>{{ network.elo && formatCount(network.elo) }}</td>
    <td>{{ formatMegabytes(network.bytes) }}</td>
    <td>
      {{ network.speed && t('window.networks.speed', { speed: formatCount(network.speed) }) }}
    </td>
    <td class="action">
      <div v-if="network.download" class="row">
        <ProgressLine
          class="fill"
          :label="t('window.networks.downloading', { name })"
          :progress="network.download"
        />
        <IconButton
          :icon="X"
          :label="t('window.networks.stop-named', { name })"
          @click="send({ type: 'stop-download', name: network.name })"
        />
      </div>
      <button
        v-else-if="!network.isInstalled"
        type="button"
        :class="{ primary: network.isRecommended }"
        :aria-label="t('window.networks.download-named', { name })"
        @click="send({ type: 'download-network', name: network.name })"
      >
        {{ t('window.networks.download') }}
      </button>
      <button
        v-else-if="!isEmbedded"
        type="button"
        :aria-label="t('window.networks.remove-named', { name })"
        @click="send({ type: 'remove-network', name: network.name })"
      >
        {{ t('window.networks.remove') }}
      </button>
    </td>
  </tr>
</template>

<style scoped>
tr {
  border-top: 1px solid var(--rule);
}

.used {
  background: var(--accent-wash);
}

label {
  padding: 0.25rem 0;
}

input {
  margin: 0 0.25rem;
}

.names {
  display: grid;
  max-width: 22rem;
}

strong {
  font-weight: 650;
}

.badge {
  padding: 0 0.45rem;
  border: 1px solid;
  border-radius: 1rem;
  color: var(--accent);
}

.action {
  width: 13rem;
}

.action > button {
  width: 6.5rem;
}

.action > .row {
  gap: 0;
}
</style>
