<script setup lang="ts">
import type { GamePreview } from '#core/ipc/library-view'
import { Drawing } from '../common/svg-layer'
import { send } from '../state/view'
import { t, words } from '../state/words'

defineProps<{ preview: GamePreview }>()
</script>

<template>
  <section :aria-label="t('window.library.preview')">
    <Drawing :node="preview.image" aria-hidden="true" />
    <div class="fill">
      <h2>{{ words(preview.title) }}</h2>
      <p class="small muted">{{ words(preview.details) }}</p>
      <button @click="send({ type: 'open-game', game: preview.game })">
        {{ t('window.library.open') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex: none;
  gap: 0.7rem;
  height: clamp(10rem, 27vh, 19rem);
  padding: 0.5rem;
}

section > :deep(svg) {
  flex: none;
  width: auto;
  max-width: 55%;
  height: 100%;
}

div {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  overflow-wrap: anywhere;
}

h2,
p {
  overflow: hidden;
}

h2 {
  font-weight: 650;
}

button {
  margin-top: auto;
}
</style>
