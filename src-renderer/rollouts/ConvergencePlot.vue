<script setup lang="ts">
// Figures and their intervals as the effort behind them grew.
import { scaleLinear, scaleLog } from 'd3-scale'
import { area, line } from 'd3-shape'
import { computed, useId, useTemplateRef } from 'vue'
import { useElementSize } from '../common/element-size'
import { useView } from '../state/view'
import { formatShortCount } from '../state/words'
import { type Series, type Span, extentOf } from './series'

/** The first few trials swing so widely that they would flatten the rest. */
const DOUBLINGS_SHOWN = 7

const { series, format } = defineProps<{
  series: readonly Series[]
  label: string
  /** What the effort is counted in. */
  unit: string
  format: (value: number) => string
}>()
const view = useView()
const room = useElementSize(useTemplateRef('plot'))
const clip = useId()

/** Names that would lie on each other are moved apart. */
function spread(heights: readonly number[], top: number, gap: number): number[] {
  const placed = [...heights]
  let free = top
  for (const [index, height] of [...heights.entries()].sort((a, b) => a[1] - b[1]))
    free = (placed[index] = Math.max(height, free)) + gap
  return placed
}

const chart = computed(() => {
  const scale = view.preferences.textScale
  const box = {
    left: 40 * scale,
    right: room.width - 44 * scale,
    top: 5,
    bottom: room.height - 17 * scale,
  }
  const efforts = series.flatMap(({ points }) => points.map(({ effort }) => effort))
  const most = Math.max(...efforts, 2 * Math.min(...efforts))
  const least = Math.max(most / 2 ** DOUBLINGS_SHOWN, Math.min(...efforts, 16))
  const settled = series.flatMap(({ points }) =>
    points.filter(({ effort }, i) => effort >= least * 4 || i === points.length - 1),
  )
  const x = scaleLog([least, most], [box.left, box.right])
  const y = scaleLinear(extentOf(settled), [box.bottom, box.top])
  const at =
    (part: keyof Span) =>
    (point: Span): number =>
      y(point[part])
  const across = ({ effort }: Series['points'][number]): number => x(effort)
  const ends = series.map(({ points }) => y(points.at(-1)?.value ?? 0) + 4)
  const heights = spread(ends, 10 * scale, 11 * scale)
  return {
    box,
    xTicks: x
      .ticks(20)
      .filter((effort) => /^[13]0*$/.test(String(effort)) && x(effort) > box.left + 24 * scale)
      .map((effort) => ({ at: x(effort), text: formatShortCount(effort) })),
    yTicks: y.ticks(3).map((value) => ({ at: y(value), text: format(value) })),
    curves: series.map(({ name, points, color }, index) => ({
      name,
      color,
      height: heights[index],
      band: area(across, at('low'), at('high'))(points) ?? '',
      mean: line(across, at('value'))(points) ?? '',
    })),
  }
})
</script>

<template>
  <svg ref="plot" role="img" :aria-label="label">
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
      <text x="6" :y="room.height - 4">{{ unit }}</text>
      <g v-for="({ name, color, height, band, mean }, i) in chart.curves" :key="i">
        <g :clip-path="`url(#${clip})`">
          <path :d="band" :fill="color" opacity="0.24" />
          <path class="curve" :d="mean" :stroke="color" fill="none" stroke-width="2.4" />
        </g>
        <text class="name" :x="chart.box.right + 5" :y="height">{{ name }}</text>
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

.name {
  fill: var(--text);
  font-weight: 600;
}
</style>
