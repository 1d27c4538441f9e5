<script setup lang="ts">
import type { Component } from 'vue'
import { t } from '../state/words'

const { pressed = undefined } = defineProps<{
  icon: Component
  label: string
  shortcut?: string
  pressed?: boolean
}>()
</script>

<template>
  <button
    type="button"
    class="quiet"
    :aria-label="label"
    :aria-pressed="pressed"
    :title="shortcut ? t('window.common.with-shortcut', { label, shortcut }) : label"
  >
    <component :is="icon" aria-hidden="true" />
  </button>
</template>

<style scoped>
button {
  width: 1.95rem;
  padding: 0;
}
</style>
