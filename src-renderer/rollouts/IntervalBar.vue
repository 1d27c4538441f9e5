<script setup lang="ts">
import type { Interval } from '#core/rollout/statistics'
import type { Span } from './series'

const { axis, mark = undefined } = defineProps<{
  span: Span
  axis: Interval
  color: string
  /** A value to show on the axis. */
  mark?: number
}>()
const place = (value: number): string => `${(100 * (value - axis[0])) / (axis[1] - axis[0])}%`
</script>

<template>
  <svg class="interval" aria-hidden="true" :style="{ color }">
    <line class="axis" x2="100%" y1="50%" y2="50%" />
    <line v-if="mark !== undefined" class="mark" :x1="place(mark)" :x2="place(mark)" y2="100%" />
    <line :x1="place(span.low)" :x2="place(span.high)" y1="50%" y2="50%" />
    <line
      v-for="(end, i) in [span.low, span.high]"
      :key="i"
      :x1="place(end)"
      :x2="place(end)"
      y1="10%"
      y2="90%"
    />
    <circle :cx="place(span.value)" cy="50%" r="2.6" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  min-width: 0;
  height: 0.8rem;
  overflow: visible;
  fill: currentColor;
  stroke: currentColor;
  stroke-width: 2;
}

.axis {
  stroke: var(--rule);
  stroke-width: 1;
}

.mark {
  stroke: var(--muted);
  stroke-width: 1;
}
</style>
