<script setup lang="ts">
import { ref } from 'vue'
import { send, useView } from '../state/view'
import { t } from '../state/words'
import DialogFrame from './DialogFrame.vue'

const last = useView().review.game.at(-1)?.moveNumber ?? 0
const moveNumber = ref<number>()
</script>

<template>
  <DialogFrame
    :title="t('action.go-to-move')"
    :confirm="t('window.type-point.go')"
    @confirm="send({ type: 'go-to-move', moveNumber: moveNumber ?? 0 })"
  >
    <label class="field"
      >{{ t('window.go-to-move.number', { last }) }}
      <input v-model.number="moveNumber" type="number" min="0" :max="last" required
    /></label>
  </DialogFrame>
</template>
