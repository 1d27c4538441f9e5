<script setup lang="ts">
import type { Component } from 'vue'
import WorkersDialog from '../cluster/WorkersDialog.vue'
import EnginesDialog from '../engines/EnginesDialog.vue'
import JobsDialog from '../jobs/JobsDialog.vue'
import NetworksDialog from '../networks/NetworksDialog.vue'
import ReviewDialog from '../review/ReviewDialog.vue'
import SummaryDialog from '../review/SummaryDialog.vue'
import { type DialogName, useInteraction } from '../state/interaction'
import ExportDialog from './ExportDialog.vue'
import GameInfoDialog from './GameInfoDialog.vue'
import NewGameDialog from './NewGameDialog.vue'
import PointDialog from './PointDialog.vue'
import SettingsDialog from './SettingsDialog.vue'
import ShortcutsDialog from './ShortcutsDialog.vue'

const DIALOGS: Record<DialogName, Component> = {
  engines: EnginesDialog,
  export: ExportDialog,
  'game-info': GameInfoDialog,
  jobs: JobsDialog,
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
