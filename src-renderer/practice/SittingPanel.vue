<script setup lang="ts">
import { X } from '@lucide/vue'
import type { SittingView } from '#core/ipc/sitting-view'
import IconButton from '../common/IconButton.vue'
import { perform } from '../state/perform'
import { t } from '../state/words'
import DrillBody from './DrillBody.vue'
import GameBody from './GameBody.vue'
import GuessBody from './GuessBody.vue'

defineProps<{ sitting: SittingView }>()
</script>

<template>
  <section class="inset" :aria-label="t(`window.sitting.${sitting.kind}`)">
    <GameBody v-if="sitting.kind === 'game'" :game="sitting" />
    <DrillBody v-else-if="sitting.kind === 'drill'" :drill="sitting" />
    <GuessBody v-else :round="sitting" />
    <IconButton
      class="leave"
      :icon="X"
      :label="t(`window.sitting.leave.${sitting.kind}`)"
      @click="perform(sitting.kind === 'game' ? 'toggle-opponent' : 'close-record')"
    />
  </section>
</template>

<style scoped>
section.inset {
  position: relative;
  display: flex;
  flex: 0 1 auto;
  flex-direction: column;
  gap: 0.6rem;
  min-height: 0;
  padding: 0.8rem 1rem 1rem;
}

.leave {
  position: absolute;
  top: 0.4rem;
  right: 0.4rem;
}

section :deep(h2) {
  padding-right: 2rem;
  font-size: 1.3rem;
  font-weight: 650;
}

section :deep(.actions) {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  align-items: center;
}

section :deep(.field) {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

section :deep(input[type='number']) {
  width: 4.5rem;
}
</style>
