<script setup lang="ts">
import { setPreferences, useView } from '../state/view'
import { t } from '../state/words'

const view = useView()

function setPoints({ target }: Event): void {
  const input = target as HTMLInputElement
  if (input.reportValidity()) setPreferences({ teachingPoints: input.valueAsNumber })
}
</script>

<template>
  <label class="field"
    >{{ t('window.play.teaches') }}
    <input
      type="checkbox"
      :checked="view.preferences.teaches"
      @change="setPreferences({ teaches: !view.preferences.teaches })"
  /></label>
  <label class="field"
    >{{ t('window.play.teaching-points') }}
    <input
      type="number"
      min="1"
      max="100"
      required
      :value="view.preferences.teachingPoints"
      :disabled="!view.preferences.teaches"
      @change="setPoints"
  /></label>
</template>
