<script setup lang="ts">
import { RotateCcw, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { describeLock, describeSubject } from '#core/results/rollouts'
import { Z_95 } from '#core/rollout/statistics'
import { ENDING_WORDS } from '#core/rollout/stop-rules'
import { describePolicy } from '#core/trial/policy'
import { colorName, formatCount, formatSigned } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import { useMoveColors } from '../state/move-colors'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import IntervalBar from './IntervalBar.vue'
import { extentOf, leadSpan, winSpan } from './series'

const view = useView()
const { colorOf } = useMoveColors()

const rows = computed(() =>
  view.rollouts.rows.map(({ figures, lock }, index) => {
    const result = figures?.estimate.trials ? figures.estimate : undefined
    return {
      index,
      figures,
      lock,
      name: figures ? words(describeSubject(figures.move, view.position)) : '?',
      color: figures && !lock ? colorOf(figures.move) : 'var(--muted)',
      win: result && { ...winSpan(view.side, result), margin: 100 * Z_95 * result.stdErr },
      lead: result && { ...leadSpan(view.side, result), margin: Z_95 * result.leadStdErr },
    }
  }),
)

const axes = computed(() => ({
  win: extentOf(rows.value.flatMap(({ win }) => win ?? [])),
  lead: extentOf(rows.value.flatMap(({ lead }) => lead ?? [])),
}))

const contexts = computed(() =>
  rows.value.map(
    ({ figures }) =>
      figures &&
      t('window.rollouts.context', { policy: describePolicy(figures.policy), seed: figures.seed }),
  ),
)
const sharedContext = computed(() =>
  new Set(contexts.value).size === 1 ? contexts.value[0] : undefined,
)
const digits = (margin: number): number => (margin < 0.15 ? 2 : 1)
</script>

<template>
  <table class="figures">
    <caption class="small muted">
      {{
        sharedContext
          ? t('window.rollouts.caption-with-context', { context: sharedContext })
          : t('window.rollouts.caption')
      }}
    </caption>
    <thead>
      <tr>
        <th class="words">{{ t('window.column.move') }}</th>
        <th class="words measure">
          {{ t('window.column.side-wins', { color: colorName(view.side) }) }}
        </th>
        <th class="words measure">{{ t('window.column.lead') }}</th>
        <th>{{ t('window.column.trials') }}</th>
        <th>
          <span class="visually-hidden">{{ t('window.column.actions') }}</span>
        </th>
      </tr>
    </thead>
    <tbody v-for="{ index, figures, lock, name, color, win, lead } in rows" :key="index">
      <tr>
        <th class="words" scope="row">
          <span class="row subject"
            ><span class="dot" :style="{ background: color }" />{{ name }}</span
          >
        </th>
        <td class="words">
          <template v-if="win">
            {{ win.value.toFixed(digits(win.margin)) }}%
            <span class="muted">± {{ win.margin.toFixed(digits(win.margin)) }}</span>
            <IntervalBar :span="win" :axis="axes.win" :color />
          </template>
        </td>
        <td class="words">
          <template v-if="lead">
            {{ formatSigned(lead.value, digits(lead.margin)) }}
            <span class="muted">± {{ lead.margin.toFixed(digits(lead.margin)) }}</span>
            <IntervalBar :span="lead" :axis="axes.lead" :color />
          </template>
        </td>
        <td>
          <span class="trials">{{ figures && formatCount(figures.estimate.trials) }}</span>
          <div v-if="figures?.ending" class="small muted">
            {{ words(ENDING_WORDS[figures.ending]) }}
          </div>
        </td>
        <td class="actions muted">
          <IconButton
            v-if="figures && !lock"
            :icon="RotateCcw"
            :label="t('window.rollouts.restart', { name })"
            @click="send({ type: 'restart-rollout', index })"
          />
          <IconButton
            :icon="Trash2"
            :label="t('window.rollouts.discard', { name })"
            @click="send({ type: 'discard-rollout', index })"
          />
        </td>
      </tr>
      <tr v-if="lock || !sharedContext">
        <td colspan="5" class="words note small muted">
          {{ sharedContext ? '' : contexts[index] }}
          <span v-if="lock" class="lock">{{
            t('window.rollouts.locked', { reason: describeLock(lock, figures) })
          }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.measure {
  width: 40%;
}

table.figures .note {
  padding: 0 0.7rem 0.3rem;
  white-space: normal;
}

.lock {
  color: var(--warning);
}
</style>
