<script setup lang="ts">
import { SplitterGroup, SplitterPanel } from 'reka-ui'
import { type Component, computed } from 'vue'
import type { Pane } from '#core/ipc/panes'
import CandidatesPanel from '../candidates/CandidatesPanel.vue'
import CommentPanel from '../comment/CommentPanel.vue'
import GameTreePanel from '../game-tree/GameTreePanel.vue'
import GraphPanel from '../graph/GraphPanel.vue'
import ReviewPanel from '../review/ReviewPanel.vue'
import WhyPanel from '../review/WhyPanel.vue'
import RolloutsPanel from '../rollouts/RolloutsPanel.vue'
import SearchTreePanel from '../search-tree/SearchTreePanel.vue'
import PaneDivider from './PaneDivider.vue'
import type { Split } from './arrangements'

const PANELS: Record<Pane, Component> = {
  review: ReviewPanel,
  why: WhyPanel,
  candidates: CandidatesPanel,
  'search-tree': SearchTreePanel,
  rollouts: RolloutsPanel,
  graph: GraphPanel,
  'game-tree': GameTreePanel,
  comment: CommentPanel,
}

const { split } = defineProps<{ split: Split }>()
const total = computed(() => split.parts.reduce((sum, [, weight]) => sum + weight, 0))
/** The sizes that the user drags are remembered for just this set of panes. */
const name = computed(() => JSON.stringify(split))
</script>

<template>
  <SplitterGroup :key="name" :direction="split.direction" :auto-save-id="name">
    <template v-for="([part, weight], index) in split.parts" :key="index">
      <PaneDivider v-if="index > 0" />
      <SplitterPanel :default-size="(100 * weight) / total" :min-size="5">
        <component :is="PANELS[part]" v-if="typeof part === 'string'" />
        <PaneSplit v-else :split="part" />
      </SplitterPanel>
    </template>
  </SplitterGroup>
</template>
