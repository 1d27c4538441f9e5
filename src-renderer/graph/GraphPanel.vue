<script setup lang="ts">
// The win rate and the lead over the game, always from Black's side.
import { scaleLinear } from 'd3-scale'
import { area, line } from 'd3-shape'
import { computed, useTemplateRef } from 'vue'
import { isMistake } from '#core/compare/grades'
import type { GraphPoint } from '#core/ipc/view'
import { analystsOf } from '#core/review/assessment'
import { formatLead, formatPercent } from '#core/wording'
import PanelFrame from '../common/PanelFrame.vue'
import { gradeColor } from '../common/colors'
import { useElementSize } from '../common/element-size'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const LEAST_MOVES = 30

const view = useView()
const plot = useTemplateRef('plot')
const room = useElementSize(plot)

const index = computed(() => view.graph.findIndex(({ node }) => node === view.position.node))
const standing = computed(() => view.graph[index.value]?.standing)
const known = computed(() =>
  view.graph.flatMap((point, i) =>
    point.standing ? [{ ...point.standing, i, loss: point.loss }] : [],
  ),
)
const analysts = computed(() => [...new Set(analystsOf(view.graph).map(words))])
const inset = computed(() => 42 * view.preferences.textScale)
const x = computed(() =>
  scaleLinear(
    [0, Math.max(view.graph.length - 1, LEAST_MOVES)],
    [inset.value, room.width - inset.value],
  ),
)

const chart = computed(() => {
  type Known = (typeof known.value)[number]
  const range = [room.height - 8, 6]
  const reach =
    Math.ceil(
      known.value.reduce((most, { blackLead = 0 }) => Math.max(most, Math.abs(blackLead)), 5) / 5,
    ) * 5
  const rate = scaleLinear([0, 1], range)
  const lead = scaleLinear([-reach, reach], range)
  const across = ({ i }: Known): number => x.value(i)
  const height = ({ blackWinRate }: Known): number => rate(blackWinRate)
  const withLead = known.value.filter(({ blackLead }) => blackLead !== undefined)
  return {
    reach,
    middle: rate(0.5),
    band: area(across, rate(0.5), height)(known.value) ?? '',
    rate: line(across, height)(known.value) ?? '',
    lead: line(across, ({ blackLead = 0 }) => lead(blackLead))(withLead) ?? '',
    here: standing.value && rate(standing.value.blackWinRate),
    mistakes: known.value.flatMap((each) =>
      each.loss?.grade && isMistake(each.loss.grade)
        ? [{ x: across(each), y: height(each), color: gradeColor(each.loss.grade) }]
        : [],
    ),
  }
})

function pointUnder({ offsetX }: PointerEvent): GraphPoint | undefined {
  return view.graph[
    Math.min(Math.max(Math.round(x.value.invert(offsetX)), 0), view.graph.length - 1)
  ]
}

function scrub(event: PointerEvent): void {
  if (event.buttons !== 1) return
  plot.value?.setPointerCapture(event.pointerId)
  const node = pointUnder(event)?.node
  if (node !== undefined && node !== view.position.node) send({ type: 'go-to', node })
}
</script>

<template>
  <PanelFrame :name="t('window.graph.name')">
    <template #header>
      <span class="key rate small">{{
        t('window.graph.win-rate', { rate: standing ? formatPercent(standing.blackWinRate) : '' })
      }}</span>
      <span class="key lead small">{{
        t('window.graph.lead', {
          lead: standing?.blackLead === undefined ? '' : formatLead(standing.blackLead),
        })
      }}</span>
      <span class="fill clipped small muted analyst">{{
        analysts.length > 0 ? t('window.graph.analysts', { analysts }) : ''
      }}</span>
    </template>
    <svg
      ref="plot"
      class="fill"
      role="img"
      :aria-label="t('window.graph.description')"
      @pointerdown="scrub"
      @pointermove="scrub"
    >
      <line
        class="axis"
        :x1="inset"
        :x2="room.width - inset"
        :y1="chart.middle"
        :y2="chart.middle"
      />
      <template v-if="known.length > 0">
        <text class="rate" :x="inset - 6" y="13" text-anchor="end">{{ formatPercent(1, 0) }}</text>
        <text class="rate" :x="inset - 6" :y="room.height - 6" text-anchor="end">
          {{ formatPercent(0, 0) }}
        </text>
        <text class="lead" :x="room.width - inset + 5" y="13">
          {{ t('lead.black', { points: chart.reach }) }}
        </text>
        <text class="lead" :x="room.width - inset + 5" :y="room.height - 6">
          {{ t('lead.white', { points: chart.reach }) }}
        </text>
      </template>
      <text v-else class="empty" x="50%" :y="chart.middle - 8" text-anchor="middle">
        {{ t('window.graph.empty') }}
      </text>
      <path class="band rate" :d="chart.band" />
      <path class="curve lead" :d="chart.lead" />
      <path class="curve rate" :d="chart.rate" />
      <circle
        v-for="each in chart.mistakes"
        :key="each.x"
        class="mistake"
        :cx="each.x"
        :cy="each.y"
        r="3.5"
        :fill="each.color"
      />
      <line
        class="cursor"
        :x1="x(index)"
        :x2="x(index)"
        y1="2"
        :y2="Math.max(room.height - 4, 2)"
      />
      <circle
        v-if="chart.here !== undefined"
        class="rate"
        :cx="x(index)"
        :cy="chart.here"
        r="3.5"
        fill="currentColor"
      />
    </svg>
  </PanelFrame>
</template>

<style scoped>
svg {
  width: 100%;
  cursor: col-resize;
  contain: size;
}

svg * {
  pointer-events: none;
}

.rate {
  color: var(--series-0);
}

.lead {
  color: var(--series-1);
}

.key {
  flex: none;
  font-weight: 600;
}

.key::before {
  display: inline-block;
  width: 0.9rem;
  margin: 0 0.3rem;
  border-top: 2px solid;
  vertical-align: middle;
  content: '';
}

.key.lead::before {
  border-top-width: 1px;
}

.analyst {
  padding-right: 0.45rem;
  text-align: right;
}

text {
  fill: currentColor;
  font-size: 0.78rem;
}

text.empty {
  fill: var(--muted);
  font-size: 1rem;
}

.axis {
  stroke: var(--rule);
}

.band {
  fill: currentColor;
  opacity: 0.13;
}

.curve {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linejoin: round;
}

.curve.lead {
  stroke-width: 0.8;
}

.mistake {
  stroke: var(--on-grade);
}

.cursor {
  stroke: var(--muted);
}
</style>
