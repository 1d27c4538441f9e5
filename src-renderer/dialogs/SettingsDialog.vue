<script setup lang="ts">
import { t } from '../state/words'
import DialogFrame from './DialogFrame.vue'
import SettingsGroups from './SettingsGroups.vue'
import { FOR_PLAYERS, FOR_RESEARCHERS } from './settings-fields'
</script>

<template>
  <DialogFrame :title="t('window.settings.title')">
    <SettingsGroups :groups="FOR_PLAYERS" />
    <details>
      <summary class="muted">{{ t('window.settings.for-researchers') }}</summary>
      <SettingsGroups :groups="FOR_RESEARCHERS" />
    </details>
  </DialogFrame>
</template>

<style scoped>
details {
  margin-top: 0.7rem;
  border-top: 1px solid var(--rule);
}

summary {
  padding: 0.6rem 0;
  cursor: pointer;
}
</style>
