<script setup lang="ts">
import { computed } from 'vue'
import { ACTIONS, MENUS, keysOf } from '#core/ipc/actions'
import { keyLabel } from '../state/keyboard'
import { useView } from '../state/view'
import DialogFrame from './DialogFrame.vue'

const MOUSE = {
  'Step through the game, or a hovered variation': ['Wheel'],
  'Add the hovered variation': ['Middle click'],
  'Roll out, avoid or search a point': ['Right click'],
}

const view = useView()
const groups = computed(() => [
  ...Object.entries(MENUS).map(([title, items]) => ({
    title,
    rows: items
      .flat()
      .map(
        (id) =>
          [
            ACTIONS[id].label.replace('…', ''),
            keysOf(id, view.preferences.moveKeys).slice(0, 2).map(keyLabel),
          ] as const,
      ),
  })),
  { title: 'Mouse', rows: Object.entries(MOUSE) },
])
</script>

<template>
  <DialogFrame title="Keyboard shortcuts">
    <div class="sheet" tabindex="0" autofocus>
      <div v-for="{ title, rows } in groups" :key="title" class="group">
        <h3>{{ title }}</h3>
        <p
          v-for="[label, keys] in rows.filter(([, each]) => each.length > 0)"
          :key="label"
          class="row"
        >
          <span class="fill">{{ label }}</span>
          <kbd v-for="key in keys" :key>{{ key }}</kbd>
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
