<script setup lang="ts">
// A report's page, under its own style and apart from the window's.
import { shallowRef, useTemplateRef, watch } from 'vue'
import type { SvgNode } from '#core/drawing/svg'
import { REPORT_STYLE } from '#core/export/report/style'
import { Drawing } from '../common/svg-layer'

defineProps<{ page: SvgNode | undefined }>()
const paper = useTemplateRef('paper')
const root = shallowRef<ShadowRoot>()

watch(paper, (element) => {
  if (!element) return
  const style = new CSSStyleSheet()
  style.replaceSync(REPORT_STYLE)
  root.value = element.attachShadow({ mode: 'open' })
  root.value.adoptedStyleSheets = [style]
})
</script>

<template>
  <div class="frame scrolls" role="document" tabindex="0">
    <div ref="paper" class="paper" />
    <Teleport v-if="root && page" :to="root"><Drawing :node="page" /></Teleport>
  </div>
</template>

<style scoped>
.frame {
  border: 1px solid var(--outline);
  background: #ffffff;
  color-scheme: light;
}

.paper {
  zoom: 0.8;
}
</style>
