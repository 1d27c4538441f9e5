<script setup lang="ts">
import {
  Cpu,
  FileOutput,
  FolderOpen,
  GraduationCap,
  Keyboard,
  LibraryBig,
  Pause,
  Play,
  Redo2,
  Save,
  Settings,
  Undo2,
} from '@lucide/vue'
import { describeAction } from '#core/ipc/actions'
import { ARRANGEMENTS, type Arrangement } from '#core/ipc/panes'
import ActionButton from '../common/ActionButton.vue'
import { shortcutOf } from '../state/keyboard'
import { useLayout } from '../state/layout'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { t } from '../state/words'
import RecordTabs from './RecordTabs.vue'

const view = useView()
const layout = useLayout()

function hintFor(arrangement: Arrangement): string {
  const action = `arrange-${arrangement}` as const
  return t('window.common.with-shortcut', {
    label: describeAction(action),
    shortcut: shortcutOf(action) ?? '',
  })
}
</script>

<template>
  <header class="bar row">
    <h1 class="visually-hidden">Yomi</h1>
    <div class="tools">
      <ActionButton action="open" :icon="FolderOpen" />
      <ActionButton action="library" :icon="LibraryBig" :pressed="view.library !== undefined" />
      <ActionButton action="save" :icon="Save" />
      <ActionButton action="export" :icon="FileOutput" />
      <ActionButton action="handout" :icon="GraduationCap" />
      <ActionButton action="undo" :icon="Undo2" :disabled="!view.game.canUndo" />
      <ActionButton action="redo" :icon="Redo2" :disabled="!view.game.canRedo" />
    </div>
    <RecordTabs class="fill" />
    <div
      v-if="!view.library"
      class="arrangements tools"
      role="group"
      :aria-label="t('window.shell.arrangement')"
    >
      <button
        v-for="each in ARRANGEMENTS"
        :key="each"
        class="quiet"
        :aria-pressed="each === layout.arrangement"
        :title="hintFor(each)"
        @click="layout.arrange(each)"
      >
        {{ t(`window.arrangement.${each}`) }}
      </button>
    </div>
    <button
      v-if="!view.library"
      class="primary analyse"
      :title="t('window.shell.toggle-analysis')"
      @click="perform('toggle-analysis')"
    >
      <component :is="view.activity.isAnalysing ? Pause : Play" aria-hidden="true" />
      {{ view.activity.isAnalysing ? t('window.shell.pause') : t('window.shell.analyse') }}
    </button>
    <div class="tools">
      <ActionButton action="engines" :icon="Cpu" />
      <ActionButton action="shortcuts" :icon="Keyboard" />
      <ActionButton action="settings" :icon="Settings" />
    </div>
  </header>
</template>

<style scoped>
.bar {
  flex: none;
  padding: var(--gap);
}

.tools {
  display: flex;
}

.arrangements {
  border: 1px solid var(--rule);
  border-radius: 0.45rem;
}

.arrangements button {
  height: 1.8rem;
}

.analyse {
  width: 7.2rem;
}
</style>
