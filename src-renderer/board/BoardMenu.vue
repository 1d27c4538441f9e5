<script setup lang="ts">
// The right-click menu of a point.
import {
  ContextMenuContent,
  ContextMenuItem,
  ContextMenuPortal,
  ContextMenuRoot,
  ContextMenuTrigger,
} from 'reka-ui'
import { computed, ref } from 'vue'
import type { Point } from '#core/go/coordinates'
import { send, useView } from '../state/view'
import { restrict } from './gestures'

const view = useView()
const point = ref<Point>()

function aim(aimed: Point | undefined): void {
  point.value = aimed
}

const items = computed((): Record<string, () => void> => {
  const move = point.value
  const { black, white } = view.position
  const back = { 'Step back': () => send({ type: 'step', count: -1 }) }
  if (move === undefined) return back
  if (black.includes(move) || white.includes(move))
    return {
      'Does this group live?': () => send({ type: 'pose-problem', kind: 'life', targets: [move] }),
      ...back,
    }
  const name = view.vertex(move)
  const moves = view.analysis.analysis?.candidates.find((each) => each.move === move)?.pv
  return {
    ...(moves && {
      'Add its variation to the record': () => send({ type: 'add-variation', moves: [...moves] }),
    }),
    [`Roll out ${name}`]: () =>
      send({ type: 'roll-out', choice: { kind: 'moves', moves: [move] } }),
    [`Search only ${name}`]: () => restrict('only', [move]),
    [`Avoid ${name}`]: () => restrict('avoid', [move]),
  }
})
</script>

<template>
  <ContextMenuRoot :modal="false">
    <ContextMenuTrigger as-child><slot :aim /></ContextMenuTrigger>
    <ContextMenuPortal>
      <ContextMenuContent class="point-menu">
        <ContextMenuItem v-for="(act, label) in items" :key="label" @select="act">{{
          label
        }}</ContextMenuItem>
      </ContextMenuContent>
    </ContextMenuPortal>
  </ContextMenuRoot>
</template>

<style>
.point-menu {
  z-index: 4;
  padding: 0.25rem;
  border: 1px solid var(--outline);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
}

.point-menu [role='menuitem'] {
  padding: 0.3rem 0.7rem;
  border-radius: 0.35rem;
  outline: none;
}

.point-menu [data-highlighted] {
  background: var(--accent-wash);
}
</style>
