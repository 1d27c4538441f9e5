<script setup lang="ts">
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Grid2x2,
  Hash,
  Target,
} from '@lucide/vue'
import ActionButton from '../common/ActionButton.vue'
import { type Tool, useInteraction } from '../state/interaction'
import { perform } from '../state/perform'
import { useView } from '../state/view'

const TOOLS: Record<string, Partial<Record<Tool, string>>> = {
  Moves: { play: 'Play moves' },
  'Set up': { B: 'Black stones', W: 'White stones' },
  Mark: {
    triangle: 'Triangles',
    square: 'Squares',
    circle: 'Circles',
    cross: 'Crosses',
    letter: 'Letters',
    number: 'Numbers',
  },
  'Restrict the search (click or drag)': { only: 'Search only…', avoid: 'Avoid moves…' },
  'Prove (click stones)': {
    life: 'Does it live?',
    connection: 'Do they connect?',
    region: 'Adjust the region',
  },
}

const view = useView()
const interaction = useInteraction()
</script>

<template>
  <div class="toolbar">
    <select
      v-model="interaction.tool"
      aria-label="What a click does"
      :class="{ special: interaction.tool !== 'play' }"
    >
      <optgroup v-for="(tools, group) in TOOLS" :key="group" :label="group">
        <option
          v-for="(label, tool) in tools"
          :key="tool"
          :value="tool"
          :disabled="tool === 'region' && !view.solver?.isPosed"
        >
          {{ label }}
        </option>
      </optgroup>
    </select>
    <div>
      <ActionButton action="start" :icon="ChevronFirst" />
      <ActionButton action="back" :icon="ChevronLeft" />
      <ActionButton action="forward" :icon="ChevronRight" />
      <ActionButton action="end" :icon="ChevronLast" />
      <button class="quiet" title="Pass (P)" @click="perform('pass')">Pass</button>
    </div>
    <div>
      <ActionButton
        action="toggle-candidates"
        :icon="Target"
        label="Show the engine's moves"
        :pressed="view.preferences.showCandidates"
      />
      <ActionButton
        action="toggle-ownership"
        :icon="Grid2x2"
        label="Show ownership"
        :pressed="view.preferences.showOwnership"
      />
      <ActionButton
        action="toggle-numbers"
        :icon="Hash"
        label="Show move numbers"
        :pressed="view.preferences.showMoveNumbers"
      />
    </div>
  </div>
</template>

<style scoped>
.toolbar {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
}

.toolbar div {
  display: flex;
  gap: 0.1rem;
}

select {
  width: 8.6rem;
}

select.special {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
