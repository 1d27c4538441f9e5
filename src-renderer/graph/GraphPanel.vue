<script setup lang="ts">
// The win rate and the lead over the game, always from Black's side.
import { scaleLinear } from 'd3-scale'
import { area, line } from 'd3-shape'
import { computed, useTemplateRef } from 'vue'
import { describeEngine } from '#core/engine/descriptor'
import type { GraphPoint } from '#core/ipc/view'
import { type Loss, type Standing, analystsOf } from '#core/review/assessment'
import { formatLead, formatPercent } from '#core/wording'
import PanelFrame from '../common/PanelFrame.vue'
import { gradeColor } from '../common/colors'
import { useElementSize } from '../common/element-size'
import { useReview } from '../state/review'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const LEAST_MOVES = 30

const view = useView()
const review = useReview()
const plot = useTemplateRef('plot')
const room = useElementSize(plot)

const game = computed(() => view.review.game)
const index = computed(() => view.graph.findIndex(({ node }) => node === view.position.node))
/** One position has one engine's figures, so these give way to another's candidates. */
const standing = computed(() => {
  const { analysis } = view.analysis
  const isAnothers = analysis && describeEngine(analysis.engine).family !== view.review.analyst
  return isAnothers ? undefined : view.graph[index.value]?.standing
})

type Known = Standing & { readonly i: number; readonly loss: Loss | undefined }
const knownOf = (points: readonly GraphPoint[]): Known[] =>
  points.flatMap(({ standing: known, loss }, i) => (known ? [{ ...known, i, loss }] : []))
const known = computed(() => knownOf(game.value))
/** The variation on the board, from where it leaves the game. */
const branch = computed(() => {
  const start = view.graph.findIndex(({ node }, i) => node !== game.value[i]?.node)
  return start === -1 || !review.isInVariation
    ? []
    : knownOf(view.graph).filter(({ i }) => i >= start - 1)
})
const analysts = computed(() => [...new Set(analystsOf(game.value).map(words))])
const inset = computed(() => 42 * view.preferences.textScale)
const x = computed(() =>
  scaleLinear(
    [0, Math.max(game.value.length - 1, index.value, LEAST_MOVES)],
    [inset.value, room.width - inset.value],
  ),
)

const chart = computed(() => {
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
    branch: line(across, height)(branch.value) ?? '',
    moments: known.value.flatMap((each) => {
      const grade = review.moments.find(({ before }) => before === each.loss?.before)?.grade
      return grade ? [{ x: across(each), y: height(each), color: gradeColor(grade) }] : []
    }),
  }
})

function scrub(event: PointerEvent): void {
  if (event.buttons !== 1) return
  plot.value?.setPointerCapture(event.pointerId)
  const place = Math.min(
    Math.max(Math.round(x.value.invert(event.offsetX)), 0),
    game.value.length - 1,
  )
  const node = game.value[place]?.node
  if (node !== undefined && node !== view.position.node) send({ type: 'back-to-game', node })
}

function showAnalyst({ target }: Event): void {
  send({ type: 'show-analyst', family: (target as HTMLSelectElement).value })
}
</script>

<template>
  <PanelFrame pane="graph">
    <template #header>
      <span class="key rate small">{{
        t('window.graph.win-rate', { rate: standing ? formatPercent(standing.blackWinRate) : '' })
      }}</span>
      <span class="key lead small clipped">{{
        t('window.graph.lead', {
          lead: standing?.blackLead === undefined ? '' : formatLead(standing.blackLead),
        })
      }}</span>
      <select
        v-if="view.review.analysts.length > 1"
        class="small"
        :aria-label="t('window.graph.analyst')"
        :value="view.review.analyst"
        @change="showAnalyst"
      >
        <option v-for="family in view.review.analysts" :key="family" :value="family">
          {{ describeEngine(family).shortName }}
        </option>
      </select>
      <span v-else class="fill clipped small muted analyst">{{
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
      <path class="curve branch" :d="chart.branch" />
      <circle
        v-for="each in chart.moments"
        :key="each.x"
        class="mistake"
        :cx="each.x"
        :cy="each.y"
        r="4"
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
.panel {
  container-type: inline-size;
}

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

.key.rate {
  flex: none;
}

.key {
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

@container (width < 30rem) {
  .key::before {
    display: none;
  }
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

.curve.branch {
  stroke: var(--text);
  stroke-dasharray: 3 3;
}

select {
  flex: none;
  max-width: min(14rem, 28%);
  height: 1.65rem;
  margin-left: auto;
}

.mistake {
  stroke: var(--on-grade);
}

.cursor {
  stroke: var(--muted);
}
</style>
