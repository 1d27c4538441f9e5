<script setup lang="ts">
import { computed, reactive } from 'vue'
import { NAMED_CROPS } from '#core/export/crop'
import type { ExportFormat } from '#core/export/formats'
import { type Message, message } from '#core/messages/message'
import { Drawing } from '../common/svg-layer'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { perform } from '../state/perform'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import { usePreview } from './preview'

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
const { forkMoveNumber } = view.position
const form = reactive({
  format: 'sgf' as keyof typeof FORMATS,
  resumable: false,
  isBrief: false,
  from: forkMoveNumber === undefined ? ('' as const) : forkMoveNumber + 1,
  renumbers: forkMoveNumber !== undefined,
  crop: undefined as (typeof NAMED_CROPS)[number] | undefined,
  isMonochrome: false,
})
const figure = computed(() => {
  const { format, from, renumbers, crop, isMonochrome } = form
  if (format !== 'svg' && format !== 'png') return undefined
  const isNumber = from !== '' && Number.isSafeInteger(from) && from > 0
  return { from: isNumber ? from : undefined, renumbers, crop, isMonochrome }
})
usePreview(() => ({ figure: figure.value }))

function start(): void {
  const { format, resumable, isBrief } = form
  send({ type: 'export', format, resumable, isBrief, figure: figure.value })
}
</script>

<template>
  <DialogFrame
    :title="t('window.export.title')"
    :confirm="t('window.export.confirm')"
    @confirm="start"
  >
    <div class="columns">
      <div>
        <label class="field">
          {{ t('window.export.format') }}
          <select v-model="form.format">
            <option v-for="(label, format) in FORMATS" :key="format" :value="format">
              {{ words(label) }}
            </option>
          </select>
        </label>
        <template v-if="form.format === 'sgf'">
          <label class="field"
            >{{ t('window.export.brief') }} <input v-model="form.isBrief" type="checkbox"
          /></label>
          <label class="field"
            >{{ t('window.export.resumable') }} <input v-model="form.resumable" type="checkbox"
          /></label>
        </template>
        <template v-if="figure">
          <label class="field">
            {{ t('window.export.from') }}
            <input
              v-model.number="form.from"
              type="number"
              min="1"
              :max="view.position.moveNumber"
              :placeholder="t('window.export.no-numbers')"
            />
          </label>
          <label class="field"
            >{{ t('window.export.renumber') }}
            <input v-model="form.renumbers" type="checkbox" :disabled="figure.from === undefined"
          /></label>
          <label class="field">
            {{ t('window.export.crop') }}
            <select v-model="form.crop">
              <option :value="undefined">{{ t('window.export.crop.none') }}</option>
              <option v-for="crop in NAMED_CROPS" :key="crop" :value="crop">
                {{ t(`window.export.crop.${crop}`) }}
              </option>
            </select>
          </label>
          <label class="field"
            >{{ t('window.export.monochrome') }} <input v-model="form.isMonochrome" type="checkbox"
          /></label>
        </template>
      </div>
      <div v-if="figure" class="preview" role="img" :aria-label="t('window.export.preview')">
        <Drawing v-if="view.preview" :node="view.preview.page" />
      </div>
    </div>
    <template #actions>
      <button
        v-if="figure"
        type="button"
        class="aside"
        @click="send({ type: 'copy-image', figure })"
      >
        {{ t('action.copy-image') }}
      </button>
      <button
        v-else-if="form.format === 'html' || form.format === 'pdf'"
        type="button"
        class="aside"
        @click="perform('handout')"
      >
        {{ t('window.export.choose') }}
      </button>
    </template>
  </DialogFrame>
</template>

<style scoped>
.preview,
.preview :deep(svg) {
  display: block;
  width: 24rem;
  height: 24rem;
}

.aside {
  margin-right: auto;
}
</style>
