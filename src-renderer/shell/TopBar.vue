<script setup lang="ts">
import {
  Cpu,
  FileOutput,
  FolderOpen,
  Keyboard,
  Pause,
  Play,
  Plus,
  Redo2,
  Save,
  Settings,
  Undo2,
  X,
} from '@lucide/vue'
import ActionButton from '../common/ActionButton.vue'
import IconButton from '../common/IconButton.vue'
import { perform } from '../state/perform'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()
</script>

<template>
  <header class="bar row">
    <h1 class="visually-hidden">Yomi</h1>
    <div class="tools">
      <ActionButton action="open" :icon="FolderOpen" />
      <ActionButton action="save" :icon="Save" />
      <ActionButton action="export" :icon="FileOutput" />
      <ActionButton action="undo" :icon="Undo2" :disabled="!view.game.canUndo" />
      <ActionButton action="redo" :icon="Redo2" :disabled="!view.game.canRedo" />
    </div>
    <nav class="row fill" :aria-label="t('window.shell.open-records')">
      <div
        v-for="{ id, title, isDirty } in view.tabs"
        :key="id"
        class="tab"
        :class="{ current: id === view.game.record }"
      >
        <button
          class="quiet name"
          :aria-current="id === view.game.record"
          :title="words(title)"
          @click="send({ type: 'select-record', id })"
        >
          <span class="clipped">{{ words(title) }}</span>
          <span v-if="isDirty" class="unsaved" role="img" :aria-label="t('window.shell.unsaved')" />
        </button>
        <IconButton
          :icon="X"
          :label="t('window.shell.close-record', { title })"
          class="muted"
          @click="send({ type: 'close-record', id })"
        />
      </div>
      <ActionButton action="new-game" :icon="Plus" />
    </nav>
    <button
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

.tools,
.tab {
  display: flex;
}

nav {
  gap: 0.15rem;
  padding-left: var(--gap);
  border-left: 1px solid var(--rule);
}

.tab {
  min-width: 4.5rem;
  max-width: 20rem;
  border: 1px solid transparent;
  border-radius: 0.45rem;
  color: var(--muted);
}

.tab.current {
  border-color: var(--rule);
  background: var(--panel);
  color: var(--text);
}

.name {
  flex: 1;
  min-width: 0;
  padding-right: 0.1rem;
}

.unsaved {
  flex: none;
  width: 0.45rem;
  height: 0.45rem;
  border-radius: 50%;
  background: var(--accent);
}

.analyse {
  width: 7.2rem;
}
</style>
