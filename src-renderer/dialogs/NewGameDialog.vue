<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import { MAX_SIDE } from '#core/go/coordinates'
import { largestHandicap } from '#core/go/handicap'
import { parseRuleset } from '#core/go/rule-spellings'
import { RULESETS } from '#core/go/rules'
import { send } from '../state/view'
import { t } from '../state/words'
import DialogFrame from './DialogFrame.vue'

const game = reactive({ width: 19, height: 19, handicap: 0, komi: 7.5, rules: 'Chinese' })
const handicaps = computed(() =>
  [0, 2, 3, 4, 5, 6, 7, 8, 9].filter((stones) => stones <= largestHandicap(game)),
)

watch(
  () => game.width,
  (width, before) => {
    if (game.height === before) game.height = width
  },
)
watch(handicaps, (possible) => {
  if (!possible.includes(game.handicap)) game.handicap = 0
})
watch([() => game.handicap, () => game.rules], ([handicap, rules]) => {
  const even = parseRuleset(rules)?.scoring === 'territory' ? 6.5 : 7.5
  game.komi = handicap > 0 ? 0.5 : even
})

function create(): void {
  const { width, height, ...rest } = game
  send({ type: 'new-game', size: { width, height }, ...rest })
}
</script>

<template>
  <DialogFrame
    :title="t('window.new-game.title')"
    :confirm="t('window.new-game.create')"
    @confirm="create"
  >
    <label class="field"
      >{{ t('window.new-game.width') }}
      <input v-model.number="game.width" type="number" min="2" :max="MAX_SIDE" required
    /></label>
    <label class="field"
      >{{ t('window.new-game.height') }}
      <input v-model.number="game.height" type="number" min="2" :max="MAX_SIDE" required
    /></label>
    <label class="field">
      {{ t('window.new-game.rules') }}
      <select v-model="game.rules">
        <option v-for="{ name } in RULESETS" :key="name">{{ name }}</option>
      </select>
    </label>
    <label class="field">
      {{ t('window.new-game.handicap') }}
      <select v-model="game.handicap">
        <option v-for="stones in handicaps" :key="stones" :value="stones">
          {{ stones || t('window.new-game.no-handicap') }}
        </option>
      </select>
    </label>
    <label class="field"
      >{{ t('window.new-game.komi') }}
      <input v-model.number="game.komi" type="number" min="-1000" max="1000" step="0.5" required
    /></label>
  </DialogFrame>
</template>
