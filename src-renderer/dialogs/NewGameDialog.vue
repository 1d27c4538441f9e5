<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import { ENGINE_SIDES } from '#core/engine/engine'
import { type Color, MAX_SIDE } from '#core/go/coordinates'
import { largestHandicap } from '#core/go/handicap'
import { parseRuleset } from '#core/go/rule-spellings'
import { RULESETS } from '#core/go/rules'
import { TOP_LEVEL } from '#core/play/levels'
import { describeRuleset } from '#core/record/game-info'
import { colorName } from '#core/wording'
import TeachingSwitch from '../practice/TeachingSwitch.vue'
import { send, setPreferences, useView } from '../state/view'
import { t, words } from '../state/words'
import DialogFrame from './DialogFrame.vue'

const view = useView()
const { opponentLevel, playerName } = view.preferences
const lastEngine = view.engines.find(({ name }) => name === view.preferences.opponentEngine)
const players = reactive({
  /** An engine's name in the list, null for the built-in one, or false for none. */
  opponent: view.sitting?.kind === 'game' && (lastEngine?.name ?? null),
  color: 'B' as Color | 'either',
  opponentLevel,
  playerName,
})
const hasOpponent = computed(() => players.opponent !== false)
const longestSide = computed(() => (hasOpponent.value ? ENGINE_SIDES.most : MAX_SIDE))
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

function describeLevel(level: number): string {
  if (level === 1) return t('window.new-game.lowest-level')
  return t(`window.new-game.${level === TOP_LEVEL ? 'top' : 'numbered'}-level`, { level })
}

function create(): void {
  const { width, height, ...rest } = game
  const { opponent, color, ...remembered } = players
  const drawn = Math.random() < 0.5 ? 'B' : 'W'
  if (opponent !== false) setPreferences({ ...remembered, opponentEngine: opponent })
  const playsAs = color === 'either' ? drawn : color
  send({
    type: 'new-game',
    size: { width, height },
    ...rest,
    playsAs: hasOpponent.value ? playsAs : undefined,
  })
}
</script>

<template>
  <DialogFrame
    :title="t('window.new-game.title')"
    :confirm="t(hasOpponent ? 'window.new-game.play' : 'window.new-game.create')"
    @confirm="create"
  >
    <div class="columns">
      <div>
        <h3>{{ t('window.new-game.board') }}</h3>
        <label class="field"
          >{{ t('window.new-game.width') }}
          <input v-model.number="game.width" type="number" min="2" :max="longestSide" required
        /></label>
        <label class="field"
          >{{ t('window.new-game.height') }}
          <input v-model.number="game.height" type="number" min="2" :max="longestSide" required
        /></label>
        <label class="field">
          {{ t('window.new-game.rules') }}
          <select v-model="game.rules">
            <option v-for="rules in RULESETS" :key="rules.name" :value="rules.name">
              {{ words(describeRuleset(rules)) }}
            </option>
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
          <input
            v-model.number="game.komi"
            type="number"
            min="-1000"
            max="1000"
            step="0.5"
            required
        /></label>
      </div>
      <div class="players">
        <h3>{{ t('window.new-game.players') }}</h3>
        <label class="field"
          >{{ t('window.new-game.opponent') }}
          <select v-model="players.opponent">
            <option :value="false">{{ t('window.new-game.nobody') }}</option>
            <option :value="null">Yomi</option>
            <option v-for="{ name } in view.engines" :key="name" :value="name">{{ name }}</option>
          </select>
        </label>
        <template v-if="hasOpponent">
          <label v-if="players.opponent === null" class="field"
            >{{ t('window.new-game.level') }}
            <select v-model="players.opponentLevel">
              <option v-for="level in TOP_LEVEL" :key="level" :value="level">
                {{ describeLevel(level) }}
              </option>
            </select>
          </label>
          <label class="field"
            >{{ t('window.new-game.color') }}
            <select v-model="players.color">
              <option value="B">{{ words(colorName('B')) }}</option>
              <option value="W">{{ words(colorName('W')) }}</option>
              <option value="either">{{ t('window.new-game.either') }}</option>
            </select>
          </label>
          <label class="field"
            >{{ t('window.new-game.name') }}
            <input v-model.trim="players.playerName" maxlength="200" :placeholder="t('play.you')" />
          </label>
          <TeachingSwitch />
        </template>
        <p v-else class="muted">{{ t('window.new-game.nobody-hint') }}</p>
      </div>
    </div>
  </DialogFrame>
</template>

<style scoped>
.players {
  width: 23rem;
  min-height: 15.6rem;
}
</style>
