<script setup lang="ts">
import {
  Calculator,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CornerUpLeft,
  Grid2x2,
  Hash,
  Presentation,
  Sparkles,
  Target,
} from '@lucide/vue'
import { computed } from 'vue'
import { colorName } from '#core/wording'
import ActionButton from '../common/ActionButton.vue'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { t } from '../state/words'

const view = useView()
const hasFigures = computed(
  () => view.preferences.showCandidates && view.analysis.analysis !== undefined,
)
</script>

<template>
  <div class="toolbar">
    <p class="side row small muted">
      <template v-if="hasFigures">
        <span class="dot" :class="view.side" />
        <span class="clipped" aria-live="polite">{{
          t('window.toolbar.figures-for', { color: colorName(view.side) })
        }}</span>
      </template>
    </p>
    <div>
      <ActionButton action="start" :icon="ChevronFirst" />
      <ActionButton action="back" :icon="ChevronLeft" />
      <ActionButton action="forward" :icon="ChevronRight" />
      <ActionButton action="end" :icon="ChevronLast" />
      <ActionButton
        action="back-to-game"
        :icon="CornerUpLeft"
        :disabled="view.position.forkMoveNumber === undefined"
      />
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
      <ActionButton action="board-only" :icon="Presentation" />
    </div>
  </div>
</template>

<style scoped>
.toolbar {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto 1fr;
}

.toolbar div {
  display: flex;
  gap: 0.1rem;
}

.side {
  gap: 0.3rem;
  min-width: 0;
  padding-left: 2.3rem;
}

.toolbar div:last-child {
  justify-content: end;
}
</style>
