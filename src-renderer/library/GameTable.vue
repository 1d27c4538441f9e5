<script setup lang="ts">
// Only the rows in sight exist, and only those near them have been sent.
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import {
  type LibraryRow,
  type LibraryView,
  type ListedGame,
  ROWS_A_PAGE,
} from '#core/ipc/library-view'
import { COLUMNS, type Column } from '#core/library/listing'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const ROW_PIXELS = 26
/** The next rows are asked for when those in sight are within this many of the page's end. */
const MARGIN = ROWS_A_PAGE / 5
const DESCENDING_AT_FIRST: readonly Column[] = ['date', 'review', 'loss']

const { library } = defineProps<{ library: LibraryView }>()
const view = useView()
const scroller = useTemplateRef('scroller')
const chosen = shallowRef(view.gamePreview?.game)
const rowHeight = computed(() => Math.round(ROW_PIXELS * view.preferences.textScale))
const virtualizer = useVirtualizer(
  computed(() => ({
    count: library.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight.value,
    // The headings take up the first row.
    paddingStart: rowHeight.value,
    scrollPaddingStart: rowHeight.value,
    overscan: 6,
  })),
)
const rowAt = (index: number): LibraryRow | undefined => library.rows[index - library.first]
const inSight = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .map(({ index, start }) => ({ index, start, row: rowAt(index) })),
)

const isChosen = (game: ListedGame | undefined): boolean =>
  game !== undefined &&
  game.file === chosen.value?.file &&
  game.gameIndex === chosen.value.gameIndex
const chosenIndex = computed(() => {
  const place = library.rows.findIndex(({ game }) => isChosen(game))
  return place === -1 ? undefined : library.first + place
})

const wantedFirst = computed(() => {
  const [top = 0, bottom = 0] = [inSight.value[0]?.index, inSight.value.at(-1)?.index]
  return Math.max(Math.round((top + bottom - ROWS_A_PAGE) / 2 / MARGIN) * MARGIN, 0)
})
watch(wantedFirst, (first) => send({ type: 'list-games', query: library.query, first }), {
  immediate: true,
})
watch(rowHeight, () => virtualizer.value.measure())
watch(
  () => JSON.stringify(library.query),
  () => virtualizer.value.scrollToOffset(0),
)

function sortBy(sort: Column): void {
  const { query } = library
  const isDescending =
    sort === query.sort ? !query.isDescending : DESCENDING_AT_FIRST.includes(sort)
  send({ type: 'list-games', query: { ...query, sort, isDescending }, first: 0 })
}

function orderOf(column: Column): 'ascending' | 'descending' | undefined {
  if (column !== library.query.sort) return undefined
  return library.query.isDescending ? 'descending' : 'ascending'
}

function choose(index: number): void {
  const row = rowAt(index)
  if (!row) return
  chosen.value = row.game
  virtualizer.value.scrollToIndex(index)
  send({ type: 'preview-game', game: row.game })
}

function step(rows: number): void {
  const index =
    chosenIndex.value === undefined ? (inSight.value[0]?.index ?? 0) : chosenIndex.value + rows
  choose(Math.min(Math.max(index, 0), library.length - 1))
}

function open(): void {
  if (chosen.value) send({ type: 'open-game', game: chosen.value })
}
</script>

<template>
  <div
    ref="scroller"
    class="scrolls"
    role="grid"
    tabindex="0"
    :aria-label="t('window.library.games')"
    :aria-rowcount="library.length + 1"
    :aria-activedescendant="
      inSight.some(({ index }) => index === chosenIndex) ? `game-${chosenIndex}` : undefined
    "
    :style="{ '--row': `${rowHeight}px` }"
    @keydown.down.prevent="step(1)"
    @keydown.up.prevent="step(-1)"
    @keydown.enter.self.prevent="open"
  >
    <div class="rows" role="rowgroup" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div class="line headings small muted" role="row" :aria-rowindex="1">
        <div
          v-for="column in COLUMNS"
          :key="column"
          role="columnheader"
          :aria-sort="orderOf(column)"
        >
          <button class="quiet" @click="sortBy(column)">
            {{ t(`library.column.${column}`) }}
            <component
              :is="library.query.isDescending ? ArrowDown : ArrowUp"
              v-if="orderOf(column)"
              aria-hidden="true"
            />
          </button>
        </div>
      </div>
      <div
        v-for="{ index, start, row } in inSight"
        :id="`game-${index}`"
        :key="index"
        class="line game"
        role="row"
        :aria-rowindex="index + 2"
        :aria-selected="isChosen(row?.game)"
        :style="{ transform: `translateY(${start}px)` }"
        @click="choose(index)"
        @dblclick="open"
      >
        <template v-if="row?.cells">
          <div
            v-for="column in COLUMNS"
            :key="column"
            :class="column"
            class="clipped"
            role="gridcell"
          >
            {{ words(column === 'file' ? row.file : row.cells[column]) }}
          </div>
        </template>
        <div
          v-else
          class="whole clipped"
          :class="{ failure: row }"
          role="gridcell"
          :title="row?.failure && words(row.failure)"
        >
          {{ row?.failure && words(row.failure) }}
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scrolls {
  contain: strict;
  font-variant-numeric: tabular-nums;
}

.rows {
  position: relative;
  min-width: 48rem;
}

.line {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 3fr) 6.6rem 3.6rem 5.6rem 5.4rem 5.8rem minmax(
      0,
      3fr
    );
  gap: 0.6rem;
  align-items: center;
  width: 100%;
  height: var(--row);
  padding: 0 0.7rem;
}

.headings {
  position: sticky;
  top: 0;
  z-index: 1;
  border-bottom: 1px solid var(--rule);
  background: var(--panel);
}

.headings button {
  gap: 0.1rem;
  height: 1.5rem;
  padding: 0;
  border: none;
}

.headings svg {
  width: 0.85rem;
}

.game {
  position: absolute;
  top: 0;
  contain: strict;
}

.game:hover {
  background: var(--hover);
}

.game[aria-selected='true'] {
  background: var(--accent-wash);
}

.whole {
  grid-column: 1 / -1;
}

.failure {
  color: var(--warning);
}

.file,
.size {
  color: var(--muted);
}
</style>
