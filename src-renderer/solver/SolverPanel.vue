<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onUnmounted } from 'vue'
import type { SolverView } from '#core/ipc/view'
import { message } from '#core/messages/message'
import { colorName } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import { RichText } from '../common/rich-text'
import { useInteraction } from '../state/interaction'
import { useJobsInSight } from '../state/jobs'
import { send } from '../state/view'
import { formatShortCount, t, words } from '../state/words'
import { useAnswers } from './answers'

const { solver } = defineProps<{ solver: SolverView }>()
const answers = useAnswers()
const interaction = useInteraction()
const isOpen = computed(() => solver.answers.some(({ isProven }) => !isProven))

const { job, stop } = useJobsInSight('proof')
const progress = computed(() => {
  const { depth, count = 0 } = job.value?.progress ?? {}
  if (depth === undefined) return t('window.solver.reading')
  return t('window.solver.progress', { depth, positions: formatShortCount(count) })
})

function stopAdjusting(): void {
  if (interaction.tool === 'region') interaction.tool = 'play'
}
onUnmounted(stopAdjusting)

function solve(): void {
  stopAdjusting()
  send({ type: 'solve' })
}
</script>

<template>
  <section class="inset" :aria-label="t('window.solver.name')">
    <header class="row">
      <h2 class="fill clipped" :title="words(solver.question)">{{ words(solver.question) }}</h2>
      <template v-if="solver.isPosed">
        <button
          v-if="solver.kind !== 'score'"
          :title="t('window.solver.adjust-hint')"
          :aria-pressed="interaction.tool === 'region'"
          @click="interaction.tool = interaction.tool === 'region' ? 'play' : 'region'"
        >
          {{ t('window.solver.adjust') }}
        </button>
        <button v-if="isOpen && !job" class="primary" @click="solve">
          {{ t('window.solver.solve') }}
        </button>
      </template>
      <button v-else :aria-pressed="answers.areShown" @click="answers.areShown = !answers.areShown">
        {{ t('window.solver.show-answers') }}
      </button>
      <button v-if="job" @click="stop">{{ t('window.common.stop') }}</button>
      <IconButton
        v-if="solver.isPosed"
        :icon="X"
        :label="t('window.solver.close')"
        @click="send({ type: 'dismiss-problem' })"
      />
    </header>
    <p v-if="solver.caution" class="caution small">{{ words(solver.caution) }}</p>
    <p v-if="solver.judgement" class="judgement" :class="solver.judgement.mark" aria-live="polite">
      {{ words(solver.judgement.text) }}
    </p>
    <p v-else-if="!solver.isPosed">
      {{ t('window.solver.try-a-move') }}
    </p>
    <p
      v-for="{ first, text, isProven } in solver.answers"
      :key="first"
      class="answer row"
      aria-live="polite"
    >
      <span class="dot" :class="first" />
      <span class="fill"
        ><RichText
          :message="
            message('window.solver.answer', { color: colorName(first), answer: text ?? '…' })
          "
      /></span>
      <button
        v-if="isProven"
        :aria-label="t('window.solver.add-proof-for', { color: colorName(first) })"
        :title="t('window.solver.add-proof-hint')"
        @click="send({ type: 'add-proof', first })"
      >
        {{ t('window.solver.add-proof') }}
      </button>
    </p>
    <p v-if="job" class="row small muted">
      <progress :aria-label="t('window.solver.solving')" />{{ progress }}
    </p>
    <p v-else-if="solver.isPosed" class="small muted">{{ words(solver.assumptions) }}</p>
  </section>
</template>

<style scoped>
h2,
.answer :deep(strong) {
  font-weight: 650;
}

p {
  padding: 0.1rem 0.25rem 0.1rem 0.7rem;
}

.judgement {
  color: var(--series-2);
  font-weight: 650;
}

.judgement.wrong {
  color: var(--danger);
}

.answer {
  min-height: 2rem;
}

.answer button {
  height: 1.7rem;
}
</style>
