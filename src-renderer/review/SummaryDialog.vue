<script setup lang="ts">
import { computed } from 'vue'
import { message } from '#core/messages/message'
import { summariseLosses, summaryTable } from '#core/review/summary'
import { RichText } from '../common/rich-text'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { useReview } from '../state/review'
import { useView } from '../state/view'
import { t, words } from '../state/words'

const WORD_COLUMNS = 2

const view = useView()
const review = useReview()
const rows = computed(() => summariseLosses(review.losses, view.position))
const table = computed(() => summaryTable(rows.value))
</script>

<template>
  <DialogFrame :title="t('window.summary.title')">
    <table v-if="table.length > 1" class="figures">
      <thead>
        <tr>
          <th v-for="(heading, i) in table[0]" :key="i" :class="{ words: i < WORD_COLUMNS }">
            {{ words(heading) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(cells, row) in table.slice(1)"
          :key="row"
          :class="{ total: rows[row]?.phase === 'whole-game' }"
        >
          <td v-for="(cell, i) in cells" :key="i" :class="{ words: i < WORD_COLUMNS }">
            {{ words(cell) }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="hint"><RichText :message="message('window.summary.empty')" /></p>
  </DialogFrame>
</template>

<style scoped>
table.figures .total td {
  padding-bottom: 0.7rem;
  border-top: 1px solid var(--rule);
  font-weight: 650;
}
</style>
