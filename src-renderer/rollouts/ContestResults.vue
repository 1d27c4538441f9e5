<script setup lang="ts">
// The moves that one network has compared: its verdicts, their figures, and how they moved with depth.
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Comparison } from '#core/compare/comparison'
import { describeBasis, describeComparison } from '#core/compare/verdict'
import type { ContestView } from '#core/ipc/view'
import { colorName, formatSigned } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import { useMoveColors } from '../state/move-colors'
import { send, useView } from '../state/view'
import { formatShortCount, t, words } from '../state/words'
import ConvergencePlot from './ConvergencePlot.vue'
import IntervalBar from './IntervalBar.vue'
import VerdictLine from './VerdictLine.vue'
import { type Series, type Span, extentOf } from './series'

const LEVEL: Span = { value: 0, low: 0, high: 0 }
/** Of further moves the table tells enough, unless the record plays them. */
const MOST_VERDICTS = 2

const { contest } = defineProps<{ contest: ContestView }>()
const view = useView()
const { colorOf } = useMoveColors()

/** Against the best, so that a worse move lies lower. */
const spanOf = ({ pointsLost, interval: [least, most] }: Comparison): Span => ({
  value: -pointsLost,
  low: -most,
  high: -least,
})

const rows = computed(() =>
  contest.rows.map((row) => {
    const comparison = row.history.at(-1)
    const span = comparison && spanOf(comparison)
    return { ...row, comparison, span, name: view.vertex(row.move), color: colorOf(row.move) }
  }),
)
const axis = computed(() => extentOf([LEVEL, ...rows.value.flatMap(({ span }) => span ?? [])]))

const verdicts = computed(() =>
  rows.value
    .flatMap(({ comparison }) => comparison ?? [])
    .filter(
      ({ move }, rank) =>
        rank < MOST_VERDICTS || view.position.nextMoves.some((next) => next.move === move),
    ),
)

const series = computed((): Series[] => {
  const efforts = rows.value.flatMap(({ history }) => history.map(({ depth }) => depth))
  if (new Set(efforts).size < 2) return []
  const level = [Math.min(...efforts), Math.max(...efforts)].map((effort) => ({ effort, ...LEVEL }))
  return rows.value.flatMap(({ name, color, history }, rank) => {
    const points = history.map((each) => ({ effort: each.depth, ...spanOf(each) }))
    return rank === 0 || points.length > 0
      ? { name, color, points: rank === 0 ? level : points }
      : []
  })
})
</script>

<template>
  <VerdictLine v-for="each in verdicts" :key="each.move" :is-settled="each.verdict !== 'unsure'">
    {{ words(describeComparison(each, view.position)) }}
  </VerdictLine>
  <table class="figures">
    <caption class="small muted" :title="contest.network">
      {{
        words(describeBasis(contest.network))
      }}
    </caption>
    <thead>
      <tr>
        <th class="words">{{ t('window.column.move') }}</th>
        <th class="words measure">{{ t('window.rollouts.against-best') }}</th>
        <th>{{ t('window.column.side-wins', { color: colorName(view.side) }) }}</th>
        <th>{{ t('window.column.lead') }}</th>
        <th>{{ t('window.column.visits') }}</th>
        <th>
          <span class="visually-hidden">{{ t('window.column.actions') }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ index, name, color, span, estimate, seed } in rows" :key="index">
        <th class="words" scope="row">
          <span class="row subject"
            ><span class="dot" :style="{ background: color }" />{{ name }}</span
          >
        </th>
        <td class="words">
          <span v-if="span" class="against">
            {{ formatSigned(span.value) }}
            <IntervalBar :span :axis :color :mark="0" />
          </span>
        </td>
        <td>{{ estimate.trials > 0 ? view.winText(estimate.blackWinRate) : '' }}</td>
        <td>{{ estimate.trials > 0 ? view.leadText(estimate.blackLead) : '' }}</td>
        <td class="visits" :title="t('window.rollouts.effort', { trials: estimate.trials, seed })">
          {{ formatShortCount(estimate.visits) }}
        </td>
        <td class="actions muted">
          <IconButton
            :icon="Trash2"
            :label="t('window.rollouts.discard-comparison', { name })"
            @click="send({ type: 'discard-comparison', index })"
          />
        </td>
      </tr>
    </tbody>
  </table>
  <ConvergencePlot
    v-if="series.length > 0"
    :series
    :label="t('window.rollouts.drift')"
    :unit="t('window.rollouts.depth-axis')"
    :format="(points) => formatSigned(points, Number.isInteger(points) ? 0 : 1)"
  />
</template>

<style scoped>
.measure {
  width: 60%;
}

.against {
  display: grid;
  grid-template-columns: 2.9rem minmax(0, 1fr);
  align-items: center;
  contain: inline-size;
}
</style>
