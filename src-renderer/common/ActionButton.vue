<script setup lang="ts">
import { type Component, computed } from 'vue'
import { type ActionId, describeAction, keysOf } from '#core/ipc/actions'
import { keyLabel } from '../state/keyboard'
import { perform } from '../state/perform'
import { useView } from '../state/view'
import { words } from '../state/words'
import IconButton from './IconButton.vue'

const {
  action,
  label = undefined,
  pressed = undefined,
} = defineProps<{ action: ActionId; icon: Component; label?: string; pressed?: boolean }>()
const view = useView()
const shortcut = computed(() => keysOf(action, view.preferences.moveKeys).map(keyLabel)[0])
</script>

<template>
  <IconButton
    :icon
    :label="label ?? words(describeAction(action))"
    :shortcut
    :pressed
    @click="perform(action)"
  />
</template>
