<script setup lang="ts">
// A dot for each game in the order of play, and a line for the mean of the last few.
import { scaleLinear } from 'd3-scale'
import { curveMonotoneX, line } from 'd3-shape'
import { computed, useTemplateRef } from 'vue'
import type { PlayerView } from '#core/ipc/library-view'
import { useElementSize } from '../common/element-size'
import { send } from '../state/view'
import { t } from '../state/words'

const HEIGHT = 104
const MARGIN = { left: 30, right: 8, top: 8, bottom: 20 }
const GAMES_A_MEAN = 5

const { history } = defineProps<{ history: PlayerView['history'] }>()
const room = useElementSize(useTemplateRef('frame'))

const x = computed(() =>
  scaleLinear([-0.5, history.length - 0.5], [MARGIN.left, room.width - MARGIN.right]),
)
const y = computed(() =>
  scaleLinear(
    [0, Math.max(...history.map(({ loss }) => loss), 1)],
    [HEIGHT - MARGIN.bottom, MARGIN.top],
  ).nice(3),
)
const trend = computed(() => {
  const means = history.map((_, index): [number, number] => {
    const recent = history.slice(Math.max(index + 1 - GAMES_A_MEAN, 0), index + 1)
    return [
      x.value(index),
      y.value(recent.reduce((sum, { loss }) => sum + loss, 0) / recent.length),
    ]
  })
  return line().curve(curveMonotoneX)(means) ?? ''
})
</script>

<template>
  <div ref="frame">
    <svg
      width="100%"
      :height="HEIGHT"
      role="img"
      :aria-label="t('statistics.over-time')"
      class="small"
    >
      <g v-for="tick in y.ticks(3)" :key="tick" :transform="`translate(0 ${y(tick)})`">
        <line :x1="MARGIN.left" :x2="room.width - MARGIN.right" />
        <text :x="MARGIN.left - 5" dy="0.35em" text-anchor="end">{{ tick }}</text>
      </g>
      <text :x="MARGIN.left" :y="HEIGHT - 4">{{ history[0]?.day }}</text>
      <text
        v-if="history.length > 1"
        :x="room.width - MARGIN.right"
        :y="HEIGHT - 4"
        text-anchor="end"
      >
        {{ history.at(-1)?.day }}
      </text>
      <path :d="trend" />
      <circle
        v-for="({ game, occasion, loss }, index) in history"
        :key="index"
        :cx="x(index)"
        :cy="y(loss)"
        :r="history.length > 60 ? 2.5 : 4"
        @click="send({ type: 'open-game', game })"
      >
        <title>{{ t('window.player-panel.game', { loss: loss.toFixed(1), occasion }) }}</title>
      </circle>
    </svg>
  </div>
</template>

<style scoped>
svg {
  display: block;
}

line {
  stroke: var(--rule);
}

text {
  fill: var(--muted);
}

path {
  fill: none;
  stroke: var(--series-1);
  stroke-width: 2;
}

circle {
  fill: var(--series-0);
  cursor: pointer;
}
</style>
