<script setup lang="ts">
import { X } from '@lucide/vue'
import { ENCODINGS } from '#core/formats/encodings'
import { formatList } from '#core/wording'
import IconButton from '../common/IconButton.vue'
import { send, useView } from '../state/view'

const view = useView()

/** The choice only sticks once the file has been read that way. */
function reopen({ target }: Event): void {
  const select = target as HTMLSelectElement
  send({ type: 'reopen', encoding: select.value })
  select.value = ''
}
</script>

<template>
  <aside v-if="view.recoverable.length > 0" class="banner caution row" aria-label="Recovered work">
    <p class="fill">Yomi closed with unsaved work in {{ formatList(view.recoverable) }}.</p>
    <button class="primary" @click="send({ type: 'recover', restore: true })">Restore</button>
    <button @click="send({ type: 'recover', restore: false })">Discard</button>
  </aside>
  <aside v-if="view.game.warnings.length > 0" class="banner caution row" aria-label="Warnings">
    <ul class="fill scrolls" tabindex="0">
      <li v-for="warning in view.game.warnings" :key="warning">{{ warning }}</li>
    </ul>
    <select
      v-if="view.game.doubtfulEncoding"
      aria-label="Reopen with another encoding"
      @change="reopen"
    >
      <option value="" selected disabled>Reopen as…</option>
      <option v-for="(language, name) in ENCODINGS" :key="name" :value="name">
        {{ language }} ({{ name }})
      </option>
    </select>
    <IconButton :icon="X" label="Dismiss" @click="send({ type: 'dismiss-warnings' })" />
  </aside>
</template>

<style scoped>
.banner {
  flex: none;
  margin: 0 var(--gap) var(--gap);
  padding-right: 0.25rem;
  border-radius: var(--radius);
}

ul {
  max-height: 4.3rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

select,
button:not(.primary, .quiet) {
  color: var(--text);
}
</style>
