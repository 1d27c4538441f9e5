<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref, watch } from 'vue'
import IconButton from '../common/IconButton.vue'
import { useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()
const isShown = ref(false)

watch(
  () => view.notice,
  (notice, _, onCleanup) => {
    isShown.value = notice !== undefined
    if (!notice) return
    // Long enough to read, and an error twice over.
    const milliseconds = (2000 + 60 * words(notice.text).length) * (notice.kind === 'error' ? 2 : 1)
    const timer = setTimeout(() => (isShown.value = false), milliseconds)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <div
    v-if="isShown && view.notice"
    :key="view.notice.id"
    class="toast row"
    :class="view.notice.kind"
    :role="view.notice.kind === 'error' ? 'alert' : 'status'"
  >
    <p>{{ words(view.notice.text) }}</p>
    <IconButton :icon="X" :label="t('window.shell.dismiss-notice')" @click="isShown = false" />
  </div>
</template>

<style scoped>
/* Over the status line, where it hides nothing that the user is reading. */
.toast {
  position: fixed;
  bottom: 0.1rem;
  left: var(--gap);
  z-index: 5;
  max-width: min(60rem, 62vw);
  padding: 0 0 0 0.7rem;
  border: 1px solid var(--outline);
  border-left: 4px solid var(--accent);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
}

button {
  height: 1.6rem;
}

.toast.error {
  border-left-color: var(--danger);
}

p {
  white-space: pre-line;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
