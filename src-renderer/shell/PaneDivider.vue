<script setup lang="ts">
import { SplitterResizeHandle } from 'reka-ui'
import { t } from '../state/words'
</script>

<template>
  <SplitterResizeHandle
    class="divider"
    :aria-label="t('window.shell.resize-panes')"
    :hit-area-margins="{ coarse: 8, fine: 0 }"
  />
</template>

<style scoped>
.divider {
  flex: 0 0 var(--gap);
  border-radius: var(--gap);
}

.divider:not([data-state='inactive']) {
  background: var(--accent-wash);
}
</style>
