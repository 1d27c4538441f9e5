<script setup lang="ts">
import { computed } from 'vue'
import type { DrillView } from '#core/ipc/sitting-view'
import { inSentences } from '#core/messages/joining'
import { perform } from '../state/perform'
import { send, useView } from '../state/view'
import { formatDay, t, words } from '../state/words'

const { drill } = defineProps<{ drill: DrillView }>()
const view = useView()
const isOpen = computed(() => drill.state === 'asked' || drill.state === 'wrong')
const isRevealed = computed(() => ['right', 'unsure', 'shown'].includes(drill.state))

const headline = computed(() => {
  const { state, source, solved, total } = drill
  if (state === 'finished') return t('window.drill.finished', { solved, total })
  if (state === 'asked') return source ? words(source.task) : ''
  if (state === 'unsure' && !source?.game) return t('window.drill.unmarked')
  return t(`window.drill.${state}`)
})

function openGame(): void {
  const { source } = drill
  if (source?.game) send({ type: 'open-game', game: source.game, moveNumber: source.moveNumber })
}
</script>

<template>
  <h2 :class="drill.state" aria-live="polite">{{ headline }}</h2>
  <p v-if="drill.source" class="muted">
    {{
      t('window.drill.source', {
        occasion: drill.source.occasion,
        number: drill.number,
        total: drill.total,
      })
    }}
  </p>
  <progress v-if="drill.state === 'weighing'" :aria-label="headline" />
  <p v-if="drill.feedback.length > 0" class="feedback">{{ words(inSentences(drill.feedback)) }}</p>
  <div
    v-if="drill.lines.length > 1"
    class="actions"
    role="group"
    :aria-label="t('window.drill.lines')"
  >
    <button
      v-for="{ caption, end } in drill.lines"
      :key="end"
      :aria-pressed="view.graph.at(-1)?.node === end"
      @click="send({ type: 'go-to', node: end })"
    >
      {{ words(caption) }}
    </button>
  </div>
  <p v-else-if="drill.lines[0]" class="muted">{{ words(drill.lines[0].caption) }}</p>
  <div v-if="drill.state === 'finished'" class="actions">
    <button class="primary" @click="perform('library')">{{ t('window.drill.to-library') }}</button>
  </div>
  <div v-else class="actions">
    <button
      v-if="drill.state === 'wrong'"
      class="primary"
      @click="send({ type: 'sitting', action: 'try-again' })"
    >
      {{ t('window.sitting.try-again') }}
    </button>
    <button v-if="isOpen" @click="send({ type: 'sitting', action: 'reveal' })">
      {{ t('window.drill.reveal') }}
    </button>
    <button :class="{ primary: isRevealed }" @click="send({ type: 'sitting', action: 'go-on' })">
      {{ t(drill.due || isRevealed ? 'window.drill.next' : 'window.sitting.skip') }}
    </button>
    <button v-if="isRevealed && drill.source?.game" @click="openGame">
      {{ t('window.drill.open-game') }}
    </button>
    <span v-if="drill.due" class="small muted">{{
      t('window.drill.due', { day: formatDay(drill.due) })
    }}</span>
  </div>
</template>

<style scoped>
.right {
  color: var(--series-2);
}

.wrong {
  color: var(--danger);
}

.feedback {
  user-select: text;
}
</style>
