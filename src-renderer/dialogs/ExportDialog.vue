<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { ExportFormat } from '#core/export/formats'
import { type Message, message } from '#core/messages/message'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import DialogFrame from './DialogFrame.vue'

const FORMATS: Record<ExportFormat | 'pdf', Message> = {
  sgf: message('window.export.sgf'),
  html: message('window.export.html'),
  pdf: message('window.export.pdf'),
  svg: message('window.export.svg'),
  png: message('window.export.png'),
  csv: message('window.export.csv'),
  json: message('window.export.json'),
}

const view = useView()
const form = reactive<{ format: keyof typeof FORMATS; resumable: boolean; from: number | '' }>({
  format: 'sgf',
  resumable: false,
  from: '',
})
const isFigure = computed(() => form.format === 'svg' || form.format === 'png')

function start(): void {
  const { format, resumable, from } = form
  send({
    type: 'export',
    format,
    resumable,
    from: isFigure.value && from !== '' ? from : undefined,
  })
}
</script>

<template>
  <DialogFrame
    :title="t('window.export.title')"
    :confirm="t('window.export.confirm')"
    @confirm="start"
  >
    <label class="field">
      {{ t('window.export.format') }}
      <select v-model="form.format">
        <option v-for="(label, format) in FORMATS" :key="format" :value="format">
          {{ words(label) }}
        </option>
      </select>
    </label>
    <label v-if="form.format === 'sgf'" class="field"
      >{{ t('window.export.resumable') }} <input v-model="form.resumable" type="checkbox"
    /></label>
    <label v-if="isFigure" class="field">
      {{ t('window.export.from') }}
      <input
        v-model.number="form.from"
        type="number"
        min="1"
        :max="view.position.moveNumber"
        :placeholder="t('window.export.no-numbers')"
      />
    </label>
  </DialogFrame>
</template>
