<script setup lang="ts">
// The keyboard's way to do whatever a click on the board does.
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { isPoint, parseVertex } from '#core/go/coordinates'
import { applyTool } from '../board/gestures'
import { useView } from '../state/view'
import { t } from '../state/words'
import DialogFrame from './DialogFrame.vue'

const view = useView()
const field = useTemplateRef('field')
const text = ref('')
// An input method types full-width letters and digits.
const point = computed(() => parseVertex(text.value.normalize('NFKC'), view.position))
watchEffect(() =>
  field.value?.setCustomValidity(isPoint(point.value) ? '' : t('window.type-point.invalid')),
)

function apply(): void {
  if (isPoint(point.value)) applyTool(point.value)
}
</script>

<template>
  <DialogFrame
    :title="t('window.type-point.title')"
    :confirm="t('window.type-point.go')"
    @confirm="apply"
  >
    <label class="field"
      >{{ t('window.type-point.point') }} <input ref="field" v-model="text" placeholder="D4"
    /></label>
  </DialogFrame>
</template>
