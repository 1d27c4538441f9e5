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
import { type Message, message } from '#core/messages/message'
import { askAbout } from '../state/perform'
import { send, useView } from '../state/view'
import { words } from '../state/words'
import { restrict } from './gestures'

interface Item {
  readonly label: Message
  readonly act: () => void
}

const view = useView()
const point = ref<Point>()

function aim(aimed: Point | undefined): void {
  point.value = aimed
}

const items = computed((): Item[] => {
  const move = point.value
  const { black, white } = view.position
  const back: Item = {
    label: message('window.point-menu.back'),
    act: () => send({ type: 'step', count: -1 }),
  }
  if (move === undefined) return [back]
  if (black.includes(move) || white.includes(move))
    return [
      {
        label: message('window.point-menu.ask-life'),
        act: () => send({ type: 'pose-problem', kind: 'life', targets: [move] }),
      },
      back,
    ]
  const vertex = view.vertex(move)
  const candidate = view.analysis.analysis?.candidates.find((each) => each.move === move)
  const variation: Item[] = candidate
    ? [
        {
          label: message('window.point-menu.add-variation'),
          act: () => send({ type: 'add-variation', moves: [...candidate.pv] }),
        },
      ]
    : []
  return [
    ...variation,
    {
      label: message(`window.point-menu.ask.${view.preferences.rolloutMethod}`, { vertex }),
      act: () => askAbout({ kind: 'moves', moves: [move] }),
    },
    { label: message('window.point-menu.only', { vertex }), act: () => restrict('only', [move]) },
    { label: message('window.point-menu.avoid', { vertex }), act: () => restrict('avoid', [move]) },
  ]
})
</script>

<template>
  <ContextMenuRoot :modal="false">
    <ContextMenuTrigger as-child><slot :aim /></ContextMenuTrigger>
    <ContextMenuPortal>
      <ContextMenuContent class="popup-menu">
        <ContextMenuItem v-for="{ label, act } in items" :key="label.key" @select="act">{{
          words(label)
        }}</ContextMenuItem>
      </ContextMenuContent>
    </ContextMenuPortal>
  </ContextMenuRoot>
</template>
