<script setup lang="ts">
import { ConfigProvider } from 'reka-ui'
import { watchEffect } from 'vue'
import DialogHost from '../dialogs/DialogHost.vue'
import LibraryScreen from '../library/LibraryScreen.vue'
import { listenToKeyboard } from '../state/keyboard'
import { useLayout } from '../state/layout'
import { useView } from '../state/view'
import { t } from '../state/words'
import NoticeToast from './NoticeToast.vue'
import PaneLayout from './PaneLayout.vue'
import RecordBanners from './RecordBanners.vue'
import StatusLine from './StatusLine.vue'
import TopBar from './TopBar.vue'

const view = useView()
const layout = useLayout()
const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce
listenToKeyboard()

watchEffect(() => {
  const { dataset, style } = document.documentElement
  // The language also picks the forms of Han characters.
  document.documentElement.lang = view.language
  dataset.palette = view.preferences.palette
  style.setProperty('--text-scale', String(view.preferences.textScale))
})

watchEffect(() => {
  const tab = view.tabs.find(({ id }) => id === view.game.record)
  if (!tab) return
  const { title, isDirty } = tab
  document.title = isDirty
    ? t('window.shell.title-unsaved', { title })
    : t('window.shell.title', { title })
})

function openDropped({ dataTransfer }: DragEvent): void {
  window.yomi.openDropped(Array.from(dataTransfer?.files ?? []))
}
</script>

<template>
  <ConfigProvider :nonce>
    <div class="app" @dragover.prevent @drop.prevent="openDropped">
      <TopBar v-if="view.library || !layout.isBoardOnly" />
      <RecordBanners v-if="!view.library && !layout.isBoardOnly" />
      <main class="fill">
        <LibraryScreen v-if="view.library" :library="view.library" />
        <PaneLayout v-else />
      </main>
      <StatusLine v-if="view.library || !layout.isBoardOnly" />
      <NoticeToast />
      <DialogHost />
    </div>
  </ConfigProvider>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100%;
}

main {
  padding: 0 var(--gap);
}
</style>
