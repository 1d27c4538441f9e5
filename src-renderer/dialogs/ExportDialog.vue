<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { ExportFormat } from '#core/export/formats'
import { send, useView } from '../state/view'
import DialogFrame from './DialogFrame.vue'

const FORMATS: Record<ExportFormat | 'pdf', string> = {
  sgf: 'Annotated SGF',
  html: 'Report (HTML)',
  pdf: 'Report (PDF)',
  svg: 'Figure (SVG)',
  png: 'Figure (PNG)',
  csv: 'Moves (CSV)',
  json: 'Moves (JSON)',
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
  <DialogFrame title="Export" confirm="Export…" @confirm="start">
    <label class="field">
      Format
      <select v-model="form.format">
        <option v-for="(label, format) in FORMATS" :key="format" :value="format">
          {{ label }}
        </option>
      </select>
    </label>
    <label v-if="form.format === 'sgf'" class="field"
      >Keep the data for extending it (larger) <input v-model="form.resumable" type="checkbox"
    /></label>
    <label v-if="isFigure" class="field">
      Number from move
      <input
        v-model.number="form.from"
        type="number"
        min="1"
        :max="view.position.moveNumber"
        placeholder="No numbers"
      />
    </label>
  </DialogFrame>
</template>
