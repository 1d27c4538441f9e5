<script setup lang="ts">
import { ChevronUp } from '@lucide/vue'
import { useLayout } from '../state/layout'
import { t, words } from '../state/words'
import { PANE_NAMES } from './arrangements'

const layout = useLayout()
</script>

<template>
  <div v-if="layout.folded.length > 0" class="folded row">
    <section v-for="pane in layout.folded" :key="pane" :aria-label="words(PANE_NAMES[pane])">
      <button
        class="small"
        :aria-label="t('window.shell.unfold', { pane: PANE_NAMES[pane] })"
        @click="layout.setFolded(pane, false)"
      >
        {{ words(PANE_NAMES[pane]) }} <ChevronUp aria-hidden="true" />
      </button>
    </section>
  </div>
</template>

<style scoped>
.folded {
  flex: none;
  flex-wrap: wrap;
  margin-top: var(--gap);
}

section {
  display: flex;
}

button {
  height: 1.65rem;
  padding-right: 0.3rem;
  border-color: var(--rule);
  background: var(--panel);
  font-weight: 600;
}
</style>
