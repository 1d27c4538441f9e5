<script setup lang="ts">
import { reactive, ref } from 'vue'
import { RULESETS } from '#core/go/rules'
import type { TextField } from '#core/record/game-info'
import { send, useView } from '../state/view'
import DialogFrame from './DialogFrame.vue'

const COLUMNS: Partial<Record<TextField, string>>[] = [
  {
    black: 'Black',
    blackRank: "Black's rank",
    white: 'White',
    whiteRank: "White's rank",
    result: 'Result',
  },
  { title: 'Title', event: 'Event', date: 'Date', place: 'Place', rules: 'Rules' },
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
  <DialogFrame title="Game information" confirm="Apply" @confirm="apply">
    <div class="columns">
      <div v-for="(column, index) in COLUMNS" :key="index">
        <label v-for="(label, field) in column" :key="field" class="field">
          {{ label }}
          <input
            v-model="texts[field]"
            maxlength="1000"
            :list="field === 'rules' ? 'rulesets' : undefined"
          />
        </label>
        <label v-if="index === 1" class="field"
          >Komi <input v-model.number="komi" type="number" min="-1000" max="1000" step="any"
        /></label>
      </div>
    </div>
    <datalist id="rulesets">
      <option v-for="{ name } in RULESETS" :key="name" :value="name" />
    </datalist>
  </DialogFrame>
</template>
