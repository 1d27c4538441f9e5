<script setup lang="ts">
import type { Component } from 'vue'
import WorkersDialog from '../cluster/WorkersDialog.vue'
import EnginesDialog from '../engines/EnginesDialog.vue'
import ExportDialog from '../export/ExportDialog.vue'
import HandoutDialog from '../export/HandoutDialog.vue'
import JobsDialog from '../jobs/JobsDialog.vue'
import FetchDialog from '../library/FetchDialog.vue'
import NetworksDialog from '../networks/NetworksDialog.vue'
import ReviewDialog from '../review/ReviewDialog.vue'
import SummaryDialog from '../review/SummaryDialog.vue'
import { type DialogName, useInteraction } from '../state/interaction'
import GameInfoDialog from './GameInfoDialog.vue'
import GoToMoveDialog from './GoToMoveDialog.vue'
import LabelDialog from './LabelDialog.vue'
import NewGameDialog from './NewGameDialog.vue'
import PointDialog from './PointDialog.vue'
import SettingsDialog from './SettingsDialog.vue'
import ShortcutsDialog from './ShortcutsDialog.vue'

const DIALOGS: Record<DialogName, Component> = {
  engines: EnginesDialog,
  export: ExportDialog,
  fetch: FetchDialog,
  'game-info': GameInfoDialog,
  'go-to-move': GoToMoveDialog,
  handout: HandoutDialog,
  jobs: JobsDialog,
  label: LabelDialog,
  networks: NetworksDialog,
  'new-game': NewGameDialog,
  review: ReviewDialog,
  summary: SummaryDialog,
  settings: SettingsDialog,
  shortcuts: ShortcutsDialog,
  'type-point': PointDialog,
  workers: WorkersDialog,
}

const interaction = useInteraction()
</script>

<template>
  <component :is="DIALOGS[interaction.dialog]" v-if="interaction.dialog" />
</template>
