<script setup lang="ts">
import { SplitterGroup, SplitterPanel } from 'reka-ui'
import BoardPanel from '../board/BoardPanel.vue'
import CandidatesPanel from '../candidates/CandidatesPanel.vue'
import CommentPanel from '../comment/CommentPanel.vue'
import CountPanel from '../count/CountPanel.vue'
import GameTreePanel from '../game-tree/GameTreePanel.vue'
import GraphPanel from '../graph/GraphPanel.vue'
import ReviewPanel from '../review/ReviewPanel.vue'
import RolloutsPanel from '../rollouts/RolloutsPanel.vue'
import SearchTreePanel from '../search-tree/SearchTreePanel.vue'
import SolverPanel from '../solver/SolverPanel.vue'
import { useView } from '../state/view'
import PaneDivider from './PaneDivider.vue'

const view = useView()
</script>

<template>
  <SplitterGroup direction="horizontal" auto-save-id="columns">
    <SplitterPanel :default-size="16" :min-size="8">
      <SplitterGroup direction="vertical" auto-save-id="record">
        <SplitterPanel :default-size="46" :min-size="6"><GameTreePanel /></SplitterPanel>
        <PaneDivider />
        <SplitterPanel :default-size="27" :min-size="6"><ReviewPanel /></SplitterPanel>
        <PaneDivider />
        <SplitterPanel :default-size="27" :min-size="6"><CommentPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <PaneDivider />
    <SplitterPanel :default-size="47" :min-size="30">
      <SplitterGroup direction="vertical" auto-save-id="board">
        <SplitterPanel :default-size="82" :min-size="40"><BoardPanel /></SplitterPanel>
        <PaneDivider />
        <SplitterPanel :default-size="18" :min-size="6"><GraphPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <PaneDivider />
    <SplitterPanel :default-size="37" :min-size="22" class="column">
      <CountPanel v-if="view.count" :outcome="view.count.outcome" />
      <SolverPanel v-if="view.solver" :solver="view.solver" />
      <SplitterGroup class="fill" direction="vertical" auto-save-id="engine">
        <SplitterPanel :default-size="24" :min-size="6"><CandidatesPanel /></SplitterPanel>
        <PaneDivider />
        <SplitterPanel :default-size="37" :min-size="6"><SearchTreePanel /></SplitterPanel>
        <PaneDivider />
        <SplitterPanel :default-size="39" :min-size="6"><RolloutsPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
  </SplitterGroup>
</template>

<style scoped>
.column {
  display: flex;
  flex-direction: column;
}
</style>
