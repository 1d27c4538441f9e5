<script setup lang="ts">
// The board takes what width it can fill, and the panes share the rest.
import { SplitterGroup, SplitterPanel } from 'reka-ui'
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import BoardPanel from '../board/BoardPanel.vue'
import { useElementSize } from '../common/element-size'
import CountPanel from '../count/CountPanel.vue'
import SittingPanel from '../practice/SittingPanel.vue'
import SolverPanel from '../solver/SolverPanel.vue'
import { useLayout } from '../state/layout'
import { useView } from '../state/view'
import FoldedPanes from './FoldedPanes.vue'
import PaneDivider from './PaneDivider.vue'
import PaneSplit from './PaneSplit.vue'
import { SPLITS, without } from './arrangements'

/** By how much the board's header and toolbar are higher than its tools are wide. */
const SPARE_PIXELS = 28
const BOARD_SHARE = { least: 30, most: 56 }

const view = useView()
const layout = useLayout()
const whole = useTemplateRef('whole')
const board = useTemplateRef('board')
const room = useElementSize(whole)
const split = computed(() => without(SPLITS[layout.arrangement], layout.folded))
/** A game or an exercise has the column to itself, until the user turns to the engine. */
const showsPanes = computed(() => {
  const { sitting, activity, jobs, analysis } = view
  const isAtWork = activity.isAnalysing || jobs.some(({ isInSight }) => isInSight)
  return !sitting || isAtWork || analysis.analysis !== undefined
})

watchEffect(() => (layout.height = room.height / view.preferences.textScale))

const boardShare = computed(() => {
  const share =
    (100 * (room.height - SPARE_PIXELS * view.preferences.textScale)) / (room.width || 1)
  return Math.min(Math.max(share, BOARD_SHARE.least), BOARD_SHARE.most)
})
watch([boardShare, board], ([share, panel]) => panel?.resize(share), { flush: 'post' })
</script>

<template>
  <div ref="whole" class="whole">
    <BoardPanel v-if="layout.isBoardOnly" />
    <SplitterGroup v-else direction="horizontal">
      <SplitterPanel ref="board" :default-size="47" :min-size="BOARD_SHARE.least"
        ><BoardPanel
      /></SplitterPanel>
      <PaneDivider />
      <SplitterPanel :default-size="53" :min-size="22" class="column">
        <SittingPanel v-if="view.sitting" :class="{ alone: !showsPanes }" :sitting="view.sitting" />
        <CountPanel v-if="view.count" :outcome="view.count.outcome" />
        <SolverPanel v-if="view.solver" :solver="view.solver" />
        <template v-if="showsPanes">
          <div class="fill"><PaneSplit v-if="split.parts.length > 0" :split /></div>
          <FoldedPanes />
        </template>
      </SplitterPanel>
    </SplitterGroup>
  </div>
</template>

<style scoped>
.whole {
  height: 100%;
}

.column > .alone:only-child {
  flex: 1;
  margin-bottom: 0;
}

.column {
  display: flex;
  flex-direction: column;
}
</style>
