<script setup lang="ts">
import { X } from '@lucide/vue'
import { ENCODINGS } from '#core/formats/encodings'
import IconButton from '../common/IconButton.vue'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()

/** The choice only sticks once the file has been read that way. */
function reopen({ target }: Event): void {
  const select = target as HTMLSelectElement
  send({ type: 'reopen', encoding: select.value })
  select.value = ''
}
</script>

<template>
  <aside
    v-if="view.recoverable.length > 0"
    class="banner caution row"
    :aria-label="t('window.banners.recovered')"
  >
    <p class="fill">{{ t('window.banners.unsaved-work', { titles: view.recoverable }) }}</p>
    <button class="primary" @click="send({ type: 'recover', restore: true })">
      {{ t('window.banners.restore') }}
    </button>
    <button @click="send({ type: 'recover', restore: false })">
      {{ t('window.banners.discard') }}
    </button>
  </aside>
  <aside
    v-if="view.game.warnings.length > 0"
    class="banner caution row"
    :aria-label="t('window.banners.warnings')"
  >
    <ul class="fill scrolls" tabindex="0">
      <li v-for="warning in view.game.warnings.map(words)" :key="warning">{{ warning }}</li>
    </ul>
    <select
      v-if="view.game.doubtfulEncoding"
      :aria-label="t('window.banners.other-encoding')"
      @change="reopen"
    >
      <option value="" selected disabled>{{ t('window.banners.reopen-as') }}</option>
      <option v-for="(language, name) in ENCODINGS" :key="name" :value="name">
        {{ t('window.banners.encoding', { language, name }) }}
      </option>
    </select>
    <IconButton
      :icon="X"
      :label="t('window.banners.dismiss')"
      @click="send({ type: 'dismiss-warnings' })"
    />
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
