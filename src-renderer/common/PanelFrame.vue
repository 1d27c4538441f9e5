<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import type { Pane } from '#core/ipc/panes'
import { PANE_NAMES } from '../shell/arrangements'
import { useLayout } from '../state/layout'
import { t, words } from '../state/words'

const { pane } = defineProps<{ pane: Pane }>()
const layout = useLayout()
const name = computed(() => words(PANE_NAMES[pane]))
</script>

<template>
  <section class="panel" :aria-label="name">
    <header class="row">
      <h2>
        <button
          class="quiet"
          :aria-label="t('window.shell.fold', { pane: name })"
          :title="t('window.shell.fold', { pane: name })"
          @click="layout.setFolded(pane, true)"
        >
          {{ name }} <ChevronDown class="muted" aria-hidden="true" />
        </button>
      </h2>
      <slot name="header" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  height: 100%;
  overflow: hidden;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--panel);
  contain: strict;
}

header {
  flex: none;
  height: 2.2rem;
  padding: 0 0.25rem;
}

h2 {
  display: flex;
  flex: none;
  font-weight: 650;
}

h2 button {
  gap: 0.1rem;
  height: 1.7rem;
  padding: 0 0.1rem 0 0.4rem;
}

h2 svg {
  width: 0.9rem;
}
</style>
