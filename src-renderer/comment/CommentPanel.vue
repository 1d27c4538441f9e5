<script setup lang="ts">
import { ref, watch } from 'vue'
import PanelFrame from '../common/PanelFrame.vue'
import { useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()
const text = ref('')
/** While keystrokes are on their way, what comes back is older than what is in the box. */
const unanswered = ref(0)

watch(
  [() => view.position.key, () => view.position.comment],
  ([key, comment], [lastKey]) => {
    if (key !== lastKey || unanswered.value === 0) text.value = comment
  },
  { immediate: true },
)

watch(text, (typed) => {
  if (typed === view.position.comment && unanswered.value === 0) return
  const { record, gameIndex } = view.game
  unanswered.value++
  void window.yomi
    .send({ type: 'comment', record, gameIndex, node: view.position.node, text: typed })
    .finally(() => unanswered.value--)
})
</script>

<template>
  <PanelFrame pane="comment">
    <p v-if="view.position.remarks.length > 0" class="caution small">
      {{ view.position.remarks.map(words).join(' · ') }}
    </p>
    <!-- While an input method composes, v-model would keep the last move's text in the box. -->
    <textarea
      :value="text"
      class="fill"
      :aria-label="t('window.comment.notes')"
      :placeholder="t('window.comment.placeholder')"
      @input="text = ($event.target as HTMLTextAreaElement).value"
    />
  </PanelFrame>
</template>

<style scoped>
textarea {
  padding: 0.2rem 0.7rem 0.5rem;
  border: none;
  border-radius: 0 0 var(--radius) var(--radius);
  background: none;
  resize: none;
}

textarea::placeholder {
  color: var(--muted);
}
</style>
