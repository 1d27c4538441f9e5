<script setup lang="ts">
import type { Component } from 'vue'
import { type ActionId, describeAction } from '#core/ipc/actions'
import { shortcutOf } from '../state/keyboard'
import { isAvailable, perform } from '../state/perform'
import { words } from '../state/words'
import IconButton from './IconButton.vue'

const {
  action,
  label = undefined,
  pressed = undefined,
  disabled = false,
} = defineProps<{
  action: ActionId
  icon: Component
  label?: string
  pressed?: boolean
  disabled?: boolean
}>()
</script>

<template>
  <IconButton
    :icon
    :label="label ?? words(describeAction(action))"
    :shortcut="shortcutOf(action)"
    :pressed
    :disabled="disabled || !isAvailable(action)"
    @click="perform(action)"
  />
</template>
