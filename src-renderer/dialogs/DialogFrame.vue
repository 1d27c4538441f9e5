<script setup lang="ts">
// A modal form. The browser's own dialog element traps the focus and handles Escape.
import { onMounted, useTemplateRef } from 'vue'
import { useInteraction } from '../state/interaction'
import { t } from '../state/words'

defineProps<{ title: string; confirm?: string }>()
const emit = defineEmits<{ confirm: [] }>()
const interaction = useInteraction()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())

function close(): void {
  dialog.value?.close()
  interaction.dialog = undefined
}

/** It closes first, since what is confirmed may open another. */
function submit(): void {
  close()
  emit('confirm')
}
</script>

<template>
  <dialog ref="dialog" :aria-label="title" @cancel="close">
    <form @submit.prevent="submit">
      <h2>{{ title }}</h2>
      <div class="body scrolls"><slot /></div>
      <footer class="row">
        <slot name="actions" />
        <button type="button" @click="close">
          {{ confirm ? t('window.dialog.cancel') : t('window.dialog.close') }}
        </button>
        <button v-if="confirm" class="primary">{{ confirm }}</button>
      </footer>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: 97vw;
  padding: 0;
  border: 1px solid var(--outline);
  border-radius: 0.8rem;
  background: var(--panel);
  color: inherit;
  box-shadow: var(--shadow);
}

dialog::backdrop {
  background: #00000066;
}

form {
  display: flex;
  flex-direction: column;
  max-height: 90vh;
}

h2 {
  padding: 1rem 1.3rem 0.6rem;
  font-size: 1.2rem;
  font-weight: 650;
}

.body {
  padding: 0.2rem 1.3rem;
}

footer {
  justify-content: end;
  padding: 0.9rem 1.3rem 1.1rem;
}

footer button {
  min-width: 5.5rem;
}

.body :deep(.columns) {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8rem 1.6rem;
}

.body :deep(h3) {
  margin-bottom: 0.3rem;
  color: var(--accent);
  font-weight: 650;
}

.body :deep(.field) {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  justify-content: space-between;
  min-width: 21.5rem;
  min-height: 2.3rem;
}

.body :deep(.field > :is(select, input:not([type='checkbox']))) {
  flex: none;
  width: 11.5rem;
}
</style>
