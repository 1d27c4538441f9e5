<script setup lang="ts">
import { computed } from 'vue'
import { MENUS, MENU_IDS, describeAction, describeMenu, keysOf } from '#core/ipc/actions'
import { type Message, type Words, message } from '#core/messages/message'
import { keyLabel } from '../state/keyboard'
import { useView } from '../state/view'
import { t, words } from '../state/words'
import DialogFrame from './DialogFrame.vue'

interface Group {
  readonly title: Message
  readonly rows: readonly { label: Message; keys: readonly Words[] }[]
}

const MOUSE: Group = {
  title: message('window.shortcuts.mouse'),
  rows: [
    { label: message('window.shortcuts.step'), keys: [message('window.shortcuts.wheel')] },
    {
      label: message('window.shortcuts.add-variation'),
      keys: [message('window.shortcuts.middle-click')],
    },
    {
      label: message('window.shortcuts.point-menu'),
      keys: [message('window.shortcuts.right-click')],
    },
  ],
}

const view = useView()
const groups = computed((): Group[] => [
  ...MENU_IDS.map((menu) => ({
    title: describeMenu(menu),
    rows: MENUS[menu]
      .flat()
      .map((id) => ({
        label: describeAction(id),
        keys: keysOf(id, view.preferences.moveKeys).slice(0, 2).map(keyLabel),
      }))
      .filter(({ keys }) => keys.length > 0),
  })),
  MOUSE,
])
</script>

<template>
  <DialogFrame :title="t('window.shortcuts.title')">
    <div class="sheet" tabindex="0" autofocus>
      <div v-for="{ title, rows } in groups" :key="title.key" class="group">
        <h3>{{ words(title) }}</h3>
        <p v-for="{ label, keys } in rows" :key="label.key" class="row">
          <span class="fill">{{ words(label) }}</span>
          <kbd v-for="key in keys.map(words)" :key>{{ key }}</kbd>
        </p>
      </div>
    </div>
  </DialogFrame>
</template>

<style scoped>
.sheet {
  width: min(68rem, 86vw);
  outline: none;
  columns: 19rem;
  column-gap: 2.2rem;
}

.group {
  padding-bottom: 0.9rem;
  break-inside: avoid;
}

p {
  gap: 0.25rem;
  padding: 0.13rem 0;
}
</style>
