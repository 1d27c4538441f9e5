<script setup lang="ts">
import { ChevronDown, Plus, X } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { useTemplateRef, watch } from 'vue'
import ActionButton from '../common/ActionButton.vue'
import IconButton from '../common/IconButton.vue'
import { useElementSize } from '../common/element-size'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const view = useView()
const strip = useTemplateRef('strip')
const room = useElementSize(strip)

watch(
  [() => view.game.record, () => room.width],
  () =>
    strip.value?.querySelector('.current')?.scrollIntoView({ inline: 'nearest', block: 'nearest' }),
  { flush: 'post' },
)

function scrollAcross({ deltaY }: WheelEvent): void {
  strip.value?.scrollBy(deltaY, 0)
}
</script>

<template>
  <nav class="row" :aria-label="t('window.shell.open-records')">
    <div ref="strip" class="strip row" @wheel.passive="scrollAcross">
      <div
        v-for="{ id, title, isDirty } in view.tabs"
        :key="id"
        class="tab"
        :class="{ current: id === view.game.record && !view.library }"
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
    </div>
    <DropdownMenuRoot v-if="view.tabs.length > 2" :modal="false">
      <DropdownMenuTrigger as-child>
        <IconButton :icon="ChevronDown" :label="t('window.shell.list-records')" />
      </DropdownMenuTrigger>
      <DropdownMenuPortal>
        <DropdownMenuContent class="popup-menu" align="end">
          <DropdownMenuItem
            v-for="{ id, title, isDirty } in view.tabs"
            :key="id"
            class="row"
            :aria-current="id === view.game.record"
            @select="send({ type: 'select-record', id })"
          >
            {{ words(title) }}
            <span
              v-if="isDirty"
              class="unsaved"
              role="img"
              :aria-label="t('window.shell.unsaved')"
            />
          </DropdownMenuItem>
        </DropdownMenuContent>
      </DropdownMenuPortal>
    </DropdownMenuRoot>
    <ActionButton action="new-game" :icon="Plus" />
  </nav>
</template>

<style scoped>
nav,
.strip {
  gap: 0.15rem;
}

nav {
  padding-left: var(--gap);
  border-left: 1px solid var(--rule);
}

.strip {
  overflow-x: auto;
  scrollbar-width: none;
}

.tab {
  display: flex;
  flex: none;
  max-width: 15rem;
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
</style>
