<script setup lang="ts">
// Each rollout's win rate and interval as its trials doubled.
import { scaleLinear, scaleLog } from 'd3-scale'
import { area, line } from 'd3-shape'
import { computed, useId, useTemplateRef } from 'vue'
import type { Estimate } from '#core/rollout/statistics'
import { colorName, formatShortCount } from '#core/wording'
import { useElementSize } from '../common/element-size'
import { useView } from '../state/view'
import { t } from '../state/words'
import { extentOf, winSpan } from './series'

/** The first few trials swing so widely that they would flatten the rest. */
const DOUBLINGS_SHOWN = 7

const { series } = defineProps<{
  series: readonly { history: readonly Estimate[]; color: string }[]
}>()
const view = useView()
const room = useElementSize(useTemplateRef('plot'))
const clip = useId()

const chart = computed(() => {
  const unit = view.preferences.textScale
  const box = { left: 40 * unit, right: room.width - 12, top: 5, bottom: room.height - 17 * unit }
  const most = Math.max(...series.map(({ history }) => history.at(-1)?.trials ?? 0), 32)
  const least = Math.max(most / 2 ** DOUBLINGS_SHOWN, 16)
  const settled = series.flatMap(({ history }) =>
    history.filter(({ trials }, i) => trials >= least * 4 || i === history.length - 1),
  )
  const x = scaleLog([least, most], [box.left, box.right])
  const y = scaleLinear(extentOf(settled.map((each) => winSpan(view.side, each))), [
    box.bottom,
    box.top,
  ])
  const at =
    (part: 'value' | 'low' | 'high') =>
    (each: Estimate): number =>
      y(winSpan(view.side, each)[part])
  const across = ({ trials }: Estimate): number => x(trials)
  return {
    box,
    xTicks: x
      .ticks(20)
      .filter((trials) => /^[13]0*$/.test(String(trials)))
      .map((trials) => ({ at: x(trials), text: formatShortCount(trials) })),
    yTicks: y.ticks(3).map((percent) => ({ at: y(percent), text: `${percent}%` })),
    curves: series.map(({ history, color }) => ({
      color,
      band: area(across, at('low'), at('high'))(history) ?? '',
      mean: line(across, at('value'))(history) ?? '',
    })),
  }
})
</script>

<template>
  <svg
    ref="plot"
    role="img"
    :aria-label="t('window.rollouts.convergence', { color: colorName(view.side) })"
  >
    <template v-if="room.width > 0">
      <clipPath :id="clip">
        <rect
          :x="chart.box.left"
          :width="Math.max(chart.box.right - chart.box.left, 0)"
          :height="Math.max(chart.box.bottom, 0)"
        />
      </clipPath>
      <g v-for="{ at, text } in chart.yTicks" :key="text">
        <line :x1="chart.box.left" :x2="chart.box.right" :y1="at" :y2="at" />
        <text :x="chart.box.left - 5" :y="at + 4" text-anchor="end">{{ text }}</text>
      </g>
      <text
        v-for="{ at, text } in chart.xTicks"
        :key="text"
        :x="at"
        :y="room.height - 4"
        text-anchor="middle"
      >
        {{ text }}
      </text>
      <text x="6" :y="room.height - 4">{{ t('window.rollouts.trials-axis') }}</text>
      <g v-for="({ color, band, mean }, i) in chart.curves" :key="i" :clip-path="`url(#${clip})`">
        <path :d="band" :fill="color" opacity="0.16" />
        <path :d="mean" :stroke="color" fill="none" stroke-width="1.8" />
      </g>
    </template>
  </svg>
</template>

<style scoped>
svg {
  flex: 1 0 5.2rem;
  width: 100%;
  min-height: 0;
  max-height: 16rem;
  contain: size;
}

line {
  stroke: var(--rule);
}

text {
  fill: var(--muted);
  font-size: 0.78rem;
}
</style>
