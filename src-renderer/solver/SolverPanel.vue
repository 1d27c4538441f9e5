<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, onUnmounted } from 'vue'
import type { SolverView } from '#core/ipc/view'
import { colorName, formatShortCount } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import { useInteraction } from '../state/interaction'
import { useJobsInSight } from '../state/jobs'
import { send } from '../state/view'

const { solver } = defineProps<{ solver: SolverView }>()
const interaction = useInteraction()
const isOpen = computed(() => solver.answers.some(({ isProven }) => !isProven))

const { job, stop } = useJobsInSight('proof')
const progress = computed(() => {
  const { depth, count = 0 } = job.value?.progress ?? {}
  if (depth === undefined) return 'Reading…'
  return `Reading: depth ${depth}, ${formatShortCount(count)} positions`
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
  <section aria-label="Solver">
    <header class="row">
      <h2 class="fill clipped" :title="solver.question">{{ solver.question }}</h2>
      <template v-if="solver.isPosed">
        <button
          v-if="solver.kind !== 'score'"
          title="Click or drag on the board to add points, or take them out"
          :aria-pressed="interaction.tool === 'region'"
          @click="interaction.tool = interaction.tool === 'region' ? 'play' : 'region'"
        >
          Adjust region
        </button>
        <button v-if="isOpen && !job" class="primary" @click="solve">Solve</button>
      </template>
      <button v-if="job" @click="stop">Stop</button>
      <IconButton
        v-if="solver.isPosed"
        :icon="X"
        label="Close the solver"
        @click="send({ type: 'dismiss-problem' })"
      />
    </header>
    <p v-if="solver.caution" class="caution small">{{ solver.caution }}</p>
    <p v-if="solver.judgement" class="judgement" :class="solver.judgement.mark" aria-live="polite">
      {{ solver.judgement.text }}
    </p>
    <p v-else-if="!solver.isPosed">
      Play any move: the solver says whether it works, and answers it.
    </p>
    <p
      v-for="{ first, text, isProven } in solver.answers"
      :key="first"
      class="answer row"
      aria-live="polite"
    >
      <span class="dot" :class="first" />
      <span class="fill"
        ><strong>{{ colorName(first) }} first:</strong> {{ text ?? '…' }}</span
      >
      <button
        v-if="isProven"
        :aria-label="`Add the proof with ${colorName(first)} first`"
        title="Adds it to the record as a problem, with right and wrong variations"
        @click="send({ type: 'add-proof', first })"
      >
        Add proof
      </button>
    </p>
    <p v-if="job" class="row small muted"><progress aria-label="Solving" />{{ progress }}</p>
    <p v-else-if="solver.isPosed" class="small muted">{{ solver.assumptions }}</p>
  </section>
</template>

<style scoped>
section {
  flex: none;
  margin-bottom: var(--gap);
  padding-bottom: 0.45rem;
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--panel);
}

header {
  gap: 0.25rem;
  height: 2.35rem;
  padding: 0 0.25rem 0 0.7rem;
}

h2,
strong {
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
