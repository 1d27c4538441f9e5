<script setup lang="ts">
// What a click on the board does.
import {
  Ban,
  CaseUpper,
  Circle,
  Crosshair,
  HeartPulse,
  Link,
  ListOrdered,
  MousePointer2,
  MoveUpRight,
  Slash,
  Square,
  Tag,
  Triangle,
  X,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { ActionId } from '#core/ipc/actions'
import ActionButton from '../common/ActionButton.vue'
import { type Tool, useInteraction } from '../state/interaction'
import { t } from '../state/words'

const GROUPS: readonly (readonly [Tool, ActionId, Component][])[] = [
  [
    ['play', 'tool-play', MousePointer2],
    ['B', 'tool-B', Circle],
    ['W', 'tool-W', Circle],
  ],
  [
    ['triangle', 'tool-triangle', Triangle],
    ['square', 'tool-square', Square],
    ['circle', 'tool-circle', Circle],
    ['cross', 'tool-cross', X],
    ['letter', 'tool-letter', CaseUpper],
    ['number', 'tool-number', ListOrdered],
    ['label', 'tool-label', Tag],
    ['line', 'tool-line', Slash],
    ['arrow', 'tool-arrow', MoveUpRight],
  ],
  [
    ['only', 'tool-only', Crosshair],
    ['avoid', 'tool-avoid', Ban],
    ['life', 'ask-life', HeartPulse],
    ['connection', 'ask-connection', Link],
  ],
]

const interaction = useInteraction()
</script>

<template>
  <div class="rail" role="group" :aria-label="t('window.toolbar.tool')">
    <div v-for="(group, index) in GROUPS" :key="index">
      <ActionButton
        v-for="[tool, action, icon] in group"
        :key="tool"
        :class="tool"
        :action
        :icon
        :pressed="interaction.tool === tool"
      />
    </div>
  </div>
</template>

<style scoped>
.rail,
.rail div {
  display: flex;
  flex: none;
  flex-direction: column;
}

.rail {
  justify-content: safe center;
  overflow-y: auto;
  scrollbar-width: none;
}

.rail div + div {
  margin-top: 0.3rem;
  padding-top: 0.3rem;
  border-top: 1px solid var(--rule);
}

.B :deep(svg) {
  fill: var(--black-stone);
  stroke: var(--stone-edge);
  scale: 1.15;
}

.W :deep(svg) {
  fill: var(--white-stone);
  stroke: var(--stone-edge);
  scale: 1.15;
}
</style>
