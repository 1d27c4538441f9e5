<script setup lang="ts">
import DialogFrame from '../dialogs/DialogFrame.vue'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import NetworkRow from './NetworkRow.vue'

const view = useView()
send({ type: 'measure-networks', again: false })
</script>

<template>
  <DialogFrame :title="t('window.networks.title')">
    <div class="networks">
      <p>{{ t('window.networks.about') }}</p>
      <table class="figures">
        <thead>
          <tr>
            <th class="words">{{ t('window.networks.column.network') }}</th>
            <th>{{ t('window.networks.column.elo') }}</th>
            <th>{{ t('window.networks.column.size') }}</th>
            <th>{{ t('window.networks.column.speed') }}</th>
            <th>
              <span class="visually-hidden">{{ t('window.column.actions') }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <NetworkRow v-for="network in view.networks.all" :key="network.name" :network />
        </tbody>
      </table>
      <p class="small muted">{{ t('window.networks.figures') }}</p>
      <p class="row">
        <button
          type="button"
          :disabled="view.networks.isAdding"
          @click="send({ type: 'add-network' })"
        >
          {{ t('window.networks.add') }}
        </button>
        <span class="fill small muted">{{
          view.networks.isAdding ? t('window.networks.adding') : t('window.networks.files')
        }}</span>
        <button type="button" @click="send({ type: 'measure-networks', again: true })">
          {{ t('window.networks.measure') }}
        </button>
      </p>
      <p v-if="view.networks.trouble" class="caution" role="alert">
        {{ words(view.networks.trouble) }}
      </p>
    </div>
  </DialogFrame>
</template>

<style scoped>
.networks {
  display: grid;
  gap: 0.7rem;
  width: 52rem;
}

.caution {
  border-radius: 0.4rem;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
