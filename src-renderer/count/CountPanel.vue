<script setup lang="ts">
import { X } from '@lucide/vue'
import { describeResult } from '#core/count/describe'
import type { CountOutcome } from '#core/ipc/view'
import { colorName } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import { send } from '../state/view'
import { t, words } from '../state/words'

defineProps<{ outcome: CountOutcome | undefined }>()

const COLORS = ['B', 'W'] as const
</script>

<template>
  <section class="inset" :aria-label="t('window.count.name')">
    <header class="row">
      <h2 class="fill clipped" aria-live="polite">
        {{ outcome ? words(describeResult(outcome.count)) : t('window.count.counting') }}
      </h2>
      <template v-if="outcome">
        <button
          v-if="outcome.source === 'marks' || outcome.source === 'user'"
          :title="t('window.count.propose-hint')"
          @click="send({ type: 'propose-dead' })"
        >
          {{ t('window.count.propose') }}
        </button>
        <button
          v-if="!outcome.isRecorded"
          class="primary"
          :title="t(outcome.changesResult ? 'window.count.record-hint' : 'window.count.mark-hint')"
          @click="send({ type: 'record-count' })"
        >
          {{ t(outcome.changesResult ? 'window.count.record' : 'window.count.mark') }}
        </button>
      </template>
      <IconButton
        :icon="X"
        :label="t('window.count.close')"
        @click="send({ type: 'toggle-counting' })"
      />
    </header>
    <template v-if="outcome">
      <table class="figures">
        <thead>
          <tr>
            <td />
            <th v-for="{ item } in outcome.count.items" :key="item" scope="col">
              {{ t(`count.item.${item}`) }}
            </th>
            <th scope="col">{{ t('count.total') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="color in COLORS" :key="color">
            <th scope="row" class="words">
              <span class="dot" :class="color" /> {{ words(colorName(color)) }}
            </th>
            <td v-for="each in outcome.count.items" :key="each.item">{{ each[color] }}</td>
            <td class="total">{{ outcome.count.totals[color] }}</td>
          </tr>
        </tbody>
      </table>
      <p v-for="caution in outcome.cautions" :key="caution.key" class="caution small">
        {{ words(caution) }}
      </p>
      <p class="small muted">
        {{ t(`count.source.${outcome.source}`) }} {{ t('window.count.hint') }}
      </p>
    </template>
    <p v-else class="row small muted">
      <progress :aria-label="t('window.count.counting')" />{{ t('window.count.looking') }}
    </p>
  </section>
</template>

<style scoped>
h2,
table.figures .total {
  font-weight: 650;
}

table {
  margin-bottom: 0.3rem;
}

table.figures .words {
  padding-left: 0.7rem;
}

.dot {
  vertical-align: -0.05em;
}

p {
  padding: 0.1rem 0.7rem;
}
</style>
