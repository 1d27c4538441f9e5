<script setup lang="ts">
import { SplitterResizeHandle } from 'reka-ui'
</script>

<template>
  <SplitterResizeHandle
    class="divider"
    aria-label="Resize the panes"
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
