<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { LONGEST_LABEL } from '#core/drawing/board-drawing'
import { useInteraction } from '../state/interaction'
import { send, useView } from '../state/view'
import { t } from '../state/words'
import DialogFrame from './DialogFrame.vue'

const interaction = useInteraction()
const point = interaction.firstTarget
const text = ref(
  useView().position.markup.labels.find((label) => label.point === point)?.text ?? '',
)
onUnmounted(() => (interaction.firstTarget = undefined))

function apply(): void {
  if (point !== undefined)
    send({ type: 'label', point, text: text.value.slice(0, 2 * LONGEST_LABEL) })
}
</script>

<template>
  <DialogFrame
    :title="t('window.label.title')"
    :confirm="t('window.game-info.apply')"
    @confirm="apply"
  >
    <label class="field"
      >{{ t('window.label.text') }}
      <input v-model="text" :maxlength="LONGEST_LABEL" :placeholder="t('window.label.none')"
    /></label>
  </DialogFrame>
</template>
