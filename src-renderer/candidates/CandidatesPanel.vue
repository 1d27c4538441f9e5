<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { describeEngine } from '#core/engine/descriptor'
import type { Analysis } from '#core/engine/engine'
import type { Move } from '#core/go/coordinates'
import { message } from '#core/messages/message'
import { pointsLost } from '#core/review/judgement'
import { colorName, formatCount } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import PanelFrame from '../common/PanelFrame.vue'
import { RichText } from '../common/rich-text'
import EngineProgress from '../engines/EngineProgress.vue'
import { useInteraction } from '../state/interaction'
import { useMoveColors } from '../state/move-colors'
import { perform } from '../state/perform'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import SecondOpinion from './SecondOpinion.vue'

const MOST_ROWS = 12

const view = useView()
const interaction = useInteraction()
const { colorOf } = useMoveColors()
const analysis = computed(() => view.analysis.analysis)
/** Rows hold still under the pointer, so that the right one gets ticked. */
const heldOrder = shallowRef<readonly Move[]>()
watch(
  () => view.position.key,
  () => (heldOrder.value = undefined),
)

const rows = computed(() => {
  const candidates = analysis.value?.candidates ?? []
  const { nextMoves, toPlay } = view.position
  const recorded = nextMoves.map(({ move }) => move)
  const ranked = candidates.filter(
    ({ move }, rank) => rank < MOST_ROWS || [...recorded, ...interaction.picked].includes(move),
  )
  const pinned = view.why?.loss.before === view.position.node ? view.why.loss.move : recorded[0]
  const shown =
    heldOrder.value?.flatMap((move) => candidates.filter((each) => each.move === move)) ?? ranked
  return shown.map((candidate) => ({
    ...candidate,
    name: view.vertex(candidate.move),
    origin: (['played', 'tried'] as const)[Math.min(recorded.indexOf(candidate.move), 1)],
    isPinned: candidate.move === pinned,
    lost: pointsLost(toPlay, candidates[0] ?? candidate, candidate),
    color: colorOf(candidate.move),
  }))
})

const sourceOf = ({ visits, engine }: Analysis): string =>
  t('window.candidates.source', { visits, engine: describeEngine(engine).shortName })

/** A click on the name leads to where it is chosen. */
function chooseAnother({ engine }: Analysis): void {
  perform(describeEngine(engine).kind === 'external' ? 'engines' : 'networks')
}

function release(): void {
  heldOrder.value = undefined
  interaction.hoveredCandidate = undefined
}
</script>

<template>
  <PanelFrame pane="candidates">
    <template #header>
      <span v-if="analysis" class="fill row small muted">
        <button
          class="source quiet clipped"
          :title="analysis.engine"
          @click="chooseAnother(analysis)"
        >
          {{ sourceOf(analysis) }}
        </button>
      </span>
      <span
        v-if="view.secondOpinion"
        class="second fill clipped small muted"
        :title="view.secondOpinion.engine"
        >{{ sourceOf(view.secondOpinion) }}</span
      >
      <span v-if="view.activity.restriction" class="restriction row small">
        {{
          t(`window.candidates.${view.activity.restriction.mode}`, {
            count: view.activity.restriction.points.length,
          })
        }}
        <IconButton
          :icon="X"
          :label="t('window.candidates.unrestrict')"
          @click="send({ type: 'restrict', mode: 'only', points: [] })"
        />
      </span>
    </template>
    <EngineProgress />
    <p v-if="view.activity.visitsAfresh !== undefined" class="afresh small muted">
      {{ t('window.candidates.afresh', { visits: view.activity.visitsAfresh }) }}
    </p>
    <p v-if="view.analysis.isStale" class="caution small">
      {{ t('window.candidates.stale') }}
    </p>
    <div v-if="rows.length > 0" class="room fill" :class="{ shared: view.secondOpinion }">
      <div class="tables scrolls">
        <table
          class="figures"
          @pointerenter="heldOrder = rows.map(({ move }) => move)"
          @pointerleave="release"
        >
          <thead>
            <tr>
              <th class="words">{{ t('window.column.move') }}</th>
              <th :title="t('window.column.lost-hint')">{{ t('window.column.lost') }}</th>
              <th>{{ t('window.column.side-wins', { color: colorName(view.side) }) }}</th>
              <th class="lead">
                {{ t('window.column.side-leads', { color: colorName(view.side) }) }}
              </th>
              <th class="visits">{{ t('window.column.visits') }}</th>
              <th v-if="!view.secondOpinion" class="words variation">
                {{ t('window.column.variation') }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="row in rows"
              :key="row.move"
              :class="{ hovered: interaction.hoveredCandidate === row.move, pinned: row.isPinned }"
              @pointermove="interaction.hoveredCandidate = row.move"
              @dblclick="send({ type: 'play', moves: [row.move] })"
            >
              <th class="words" scope="row">
                <label class="row">
                  <input
                    type="checkbox"
                    :aria-label="t('window.candidates.pick', { move: row.name })"
                    :checked="interaction.picked.includes(row.move)"
                    @change="interaction.togglePick(row.move)"
                    @dblclick.stop
                    @focus="interaction.hoveredCandidate = row.move"
                    @blur="interaction.hoveredCandidate = undefined"
                    @keydown.enter.prevent="send({ type: 'add-variation', moves: [...row.pv] })"
                  />
                  <span class="dot" :style="{ background: row.color }" />
                  <strong>{{ row.name }}</strong>
                  <span v-if="row.origin" class="small muted">{{
                    t(`window.candidates.${row.origin}`)
                  }}</span>
                </label>
              </th>
              <td>{{ row.lost.toFixed(1) }}</td>
              <td>{{ view.winText(row.blackWinRate) }}</td>
              <td class="lead">{{ view.leadText(row.blackLead) }}</td>
              <td class="visits">{{ formatCount(row.visits) }}</td>
              <td v-if="!view.secondOpinion" class="words variation muted clipped">
                {{ row.pv.slice(1).map(view.vertex).join(' ') }}
              </td>
            </tr>
          </tbody>
        </table>
        <SecondOpinion v-if="view.secondOpinion" :analysis="view.secondOpinion" />
      </div>
    </div>
    <p v-else-if="view.position.engineObjection" class="hint">
      {{ words(view.position.engineObjection) }}
    </p>
    <p v-else-if="view.activity.isAnalysing" class="hint">{{ t('window.candidates.searching') }}</p>
    <p v-else class="hint"><RichText :message="message('window.candidates.empty')" /></p>
  </PanelFrame>
</template>

<style scoped>
/* It shows and scrolls whole rows, so that the pinned one never cuts through another. */
.tables {
  --row: round(1.65rem, 1px);

  display: flex;
  align-items: start;
  height: round(down, 100%, var(--row));
  overflow-x: hidden;
  scroll-snap-type: y mandatory;
}

.tables :deep(tr) {
  height: var(--row);
  scroll-snap-align: end;
}

.tables :deep(table.figures :is(th, td)) {
  padding-block: 0;
}

.room {
  container-type: inline-size;
}

@container (width < 46rem) {
  .shared .visits {
    display: none;
  }
}

@container (width < 41rem) {
  .shared .lead {
    display: none;
  }
}

@container (width < 33rem) {
  .variation {
    display: none;
  }
}

@container (width < 28rem) {
  .visits {
    display: none;
  }
}

@container (width < 24rem) {
  .lead {
    display: none;
  }
}

.source {
  display: block;
  flex: initial;
  height: auto;
  padding: 0 0.25rem;
  margin-left: -0.25rem;
}

.second {
  flex: 0 0 44%;
}

.afresh {
  padding: 0 0.7rem;
}

.restriction {
  gap: 0;
  margin-left: auto;
  padding-left: 0.6rem;
  border-radius: 0.4rem;
  background: var(--accent-wash);
  color: var(--accent);
  white-space: nowrap;
}

/* However low it ranks, the played move stays in sight. */
.pinned {
  position: sticky;
  bottom: 0;
  background-color: var(--panel);
}

.hovered {
  background-image: linear-gradient(var(--hover), var(--hover));
}

label {
  gap: 0.35rem;
  width: 7.2rem;
}

input {
  margin: 0 0.1rem 0 0.25rem;
}

strong {
  font-weight: 650;
}

td {
  min-width: 2.6rem;
}

.variation {
  width: 100%;
  max-width: 0;
}
</style>
