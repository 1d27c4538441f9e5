<script setup lang="ts">
import {
  Calculator,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Grid2x2,
  Hash,
  Sparkles,
  Target,
} from '@lucide/vue'
import { type Message, message } from '#core/messages/message'
import ActionButton from '../common/ActionButton.vue'
import { type Tool, useInteraction } from '../state/interaction'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { t, words } from '../state/words'

const TOOL_GROUPS: readonly { label: Message; tools: readonly Tool[] }[] = [
  { label: message('window.toolbar.moves'), tools: ['play'] },
  { label: message('window.toolbar.set-up'), tools: ['B', 'W'] },
  {
    label: message('window.toolbar.mark'),
    tools: ['triangle', 'square', 'circle', 'cross', 'letter', 'number'],
  },
  { label: message('window.toolbar.restrict'), tools: ['only', 'avoid'] },
  { label: message('window.toolbar.prove'), tools: ['life', 'connection', 'region'] },
]

const view = useView()
const interaction = useInteraction()
</script>

<template>
  <div class="toolbar">
    <select
      v-model="interaction.tool"
      :aria-label="t('window.toolbar.tool')"
      :class="{ special: interaction.tool !== 'play' }"
    >
      <optgroup v-for="{ label, tools } in TOOL_GROUPS" :key="label.key" :label="words(label)">
        <option
          v-for="tool in tools"
          :key="tool"
          :value="tool"
          :disabled="tool === 'region' && !view.solver?.isPosed"
        >
          {{ t(`window.tool.${tool}`) }}
        </option>
      </optgroup>
    </select>
    <div>
      <ActionButton action="start" :icon="ChevronFirst" />
      <ActionButton action="back" :icon="ChevronLeft" />
      <ActionButton action="forward" :icon="ChevronRight" />
      <ActionButton action="end" :icon="ChevronLast" />
      <button class="quiet" :title="t('window.toolbar.pass-hint')" @click="perform('pass')">
        {{ t('window.toolbar.pass') }}
      </button>
    </div>
    <div>
      <ActionButton
        action="toggle-counting"
        :icon="Calculator"
        :pressed="view.count !== undefined"
      />
      <ActionButton
        action="toggle-candidates"
        :icon="Target"
        :label="t('window.toolbar.show-candidates')"
        :pressed="view.preferences.showCandidates"
      />
      <ActionButton
        action="toggle-ownership"
        :icon="Grid2x2"
        :label="t('window.toolbar.show-ownership')"
        :pressed="view.preferences.showOwnership"
      />
      <ActionButton
        action="toggle-policy"
        :icon="Sparkles"
        :label="t('window.toolbar.show-policy')"
        :pressed="view.preferences.showPolicy"
      />
      <ActionButton
        action="toggle-numbers"
        :icon="Hash"
        :label="t('window.toolbar.show-numbers')"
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
