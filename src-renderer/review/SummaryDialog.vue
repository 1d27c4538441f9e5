<script setup lang="ts">
import { computed } from 'vue'
import { summariseLosses, summaryTable } from '#core/review/summary'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { useView } from '../state/view'

const WORD_COLUMNS = 2

const view = useView()
const table = computed(() =>
  summaryTable(
    summariseLosses(
      view.graph.flatMap(({ loss }) => loss ?? []),
      view.position,
    ),
  ),
)
</script>

<template>
  <DialogFrame title="Summary">
    <table v-if="table.length > 1" class="figures">
      <thead>
        <tr>
          <th v-for="(heading, i) in table[0]" :key="i" :class="{ words: i < WORD_COLUMNS }">
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(cells, row) in table.slice(1)"
          :key="row"
          :class="{ total: cells[1] === 'Whole game' }"
        >
          <td v-for="(cell, i) in cells" :key="i" :class="{ words: i < WORD_COLUMNS }">
            {{ cell }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="hint">Press <kbd>F2</kbd> to review the game first.</p>
  </DialogFrame>
</template>

<style scoped>
table.figures .total td {
  padding-bottom: 0.7rem;
  border-top: 1px solid var(--rule);
  font-weight: 650;
}
</style>
