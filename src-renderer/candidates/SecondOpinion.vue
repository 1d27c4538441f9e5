<script setup lang="ts">
// Another engine's candidates, in its own order, beside the first's.
import type { Analysis } from '#core/engine/engine'
import { formatCount } from '#core/wording'
import { candidateColor } from '../common/colors'
import { useInteraction } from '../state/interaction'
import { send, useView } from '../state/view'
import { t } from '../state/words'

const MOST_ROWS = 12

defineProps<{ analysis: Analysis }>()
const view = useView()
const interaction = useInteraction()
</script>

<template>
  <table
    class="figures"
    :aria-label="t('window.candidates.second-opinion')"
    @pointerleave="interaction.shownLine = undefined"
  >
    <thead>
      <tr>
        <th class="words">{{ t('window.column.move') }}</th>
        <th>{{ t('window.column.wins') }}</th>
        <th>{{ t('window.column.lead') }}</th>
        <th>{{ t('window.column.visits') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in analysis.candidates.slice(0, MOST_ROWS)"
        :key="row.move"
        :class="{ hovered: interaction.hoveredCandidate === row.move }"
        @pointerenter="interaction.shownLine = { moves: row.pv, numbered: row.pv.length }"
        @dblclick="send({ type: 'play', moves: [row.move] })"
      >
        <th class="words" scope="row">
          <span
            class="dot"
            :style="{
              background: candidateColor(view.position.toPlay, analysis.candidates[0] ?? row, row),
            }"
          />
          {{ view.vertex(row.move) }}
        </th>
        <td>{{ view.winText(row.blackWinRate) }}</td>
        <td>{{ view.leadText(row.blackLead) }}</td>
        <td>{{ formatCount(row.visits) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table.figures {
  flex: 0 0 45%;
  border-left: 1px solid var(--rule);
}

table.figures tbody th {
  font-weight: 650;
}

.hovered,
tbody tr:hover {
  background: var(--hover);
}
</style>
