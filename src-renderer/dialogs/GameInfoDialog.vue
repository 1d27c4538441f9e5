<script setup lang="ts">
import { reactive, ref } from 'vue'
import { RULESETS } from '#core/go/rules'
import { type Message, message } from '#core/messages/message'
import type { TextField } from '#core/record/game-info'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import DialogFrame from './DialogFrame.vue'

const COLUMNS: Partial<Record<TextField, Message>>[] = [
  {
    black: message('window.game-info.black'),
    blackRank: message('window.game-info.black-rank'),
    white: message('window.game-info.white'),
    whiteRank: message('window.game-info.white-rank'),
    result: message('window.game-info.result'),
  },
  {
    title: message('window.game-info.game-title'),
    event: message('window.game-info.event'),
    date: message('window.game-info.date'),
    place: message('window.game-info.place'),
    rules: message('window.game-info.rules'),
  },
]

const { info } = useView().game
const fields = COLUMNS.flatMap((column) => Object.keys(column) as TextField[])
const texts = reactive(
  Object.fromEntries(fields.map((field) => [field, info[field]])) as Record<TextField, string>,
)
const komi = ref<number | ''>(info.komi ?? '')

function apply(): void {
  send({ type: 'set-info', info: { ...texts, komi: komi.value === '' ? null : komi.value } })
}
</script>

<template>
  <DialogFrame
    :title="t('window.game-info.title')"
    :confirm="t('window.game-info.apply')"
    @confirm="apply"
  >
    <div class="columns">
      <div v-for="(column, index) in COLUMNS" :key="index">
        <label v-for="(label, field) in column" :key="field" class="field">
          {{ label && words(label) }}
          <input
            v-model="texts[field]"
            maxlength="1000"
            :list="field === 'rules' ? 'rulesets' : undefined"
          />
        </label>
        <label v-if="index === 1" class="field"
          >{{ t('window.game-info.komi') }}
          <input v-model.number="komi" type="number" min="-1000" max="1000" step="any"
        /></label>
      </div>
    </div>
    <datalist id="rulesets">
      <option v-for="{ name } in RULESETS" :key="name" :value="name" />
    </datalist>
  </DialogFrame>
</template>
