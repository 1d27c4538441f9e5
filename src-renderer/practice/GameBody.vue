<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue'
import { PASS, opponent } from '#core/go/coordinates'
import type { EngineGameView } from '#core/ipc/sitting-view'
import { inSentences } from '#core/messages/joining'
import { colorName } from '#core/wording'
import { useInteraction } from '../state/interaction'
import { perform } from '../state/perform'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'
import TeachingSwitch from './TeachingSwitch.vue'

const { game } = defineProps<{ game: EngineGameView }>()
const view = useView()
const interaction = useInteraction()
const showsReply = ref(false)
const showsHint = ref(false)

const headline = computed(() => {
  const { state, objection, result, opponent: name } = game
  if (result) return words(result)
  if (objection) return words(objection.verdict)
  const hasPassed = state === 'your-turn' && view.position.lastMove?.move === PASS
  if (hasPassed) return t('window.play.passed', { name })
  if (state === 'thinking' || state === 'halted') return t(`window.play.${state}`, { name })
  return t(`window.play.${state}`)
})

watch(
  () => JSON.stringify(game.objection?.verdict),
  () => (showsReply.value = showsHint.value = false),
)
watchEffect((onCleanup) => {
  const moves = showsReply.value && game.state === 'halted' && game.objection?.replies
  if (!moves) return
  interaction.shownLine = { moves, numbered: moves.length }
  onCleanup(() => (interaction.shownLine = undefined))
})
</script>

<template>
  <h2 aria-live="polite">{{ headline }}</h2>
  <p class="muted">
    {{
      t('window.play.sides', { color: colorName(opponent(game.engineColor)), name: game.opponent })
    }}
  </p>
  <template v-if="game.state === 'over'">
    <div class="actions">
      <button class="primary" @click="perform('review')">{{ t('window.play.review') }}</button>
      <button @click="perform('save')">{{ t('action.save') }}</button>
      <button @click="perform('new-game')">{{ t('action.new-game') }}</button>
    </div>
  </template>
  <template v-else-if="game.objection">
    <p v-if="showsHint">{{ words(inSentences(game.objection.hint)) }}</p>
    <div class="actions">
      <button class="primary" @click="send({ type: 'sitting', action: 'try-again' })">
        {{ t('window.sitting.try-again') }}
      </button>
      <button :aria-pressed="showsReply" @click="showsReply = !showsReply">
        {{ t('window.play.show-reply') }}
      </button>
      <button :aria-pressed="showsHint" @click="showsHint = !showsHint">
        {{ t('window.play.show-better') }}
      </button>
      <button @click="send({ type: 'sitting', action: 'go-on' })">
        {{ t('window.play.go-on') }}
      </button>
    </div>
  </template>
  <template v-else>
    <div class="actions">
      <button
        v-if="game.state === 'halted' || game.state === 'looking-back'"
        class="primary"
        @click="send({ type: 'sitting', action: 'go-on' })"
      >
        {{ t('window.play.go-on') }}
      </button>
      <button :disabled="game.state !== 'your-turn'" @click="perform('pass')">
        {{ t('window.toolbar.pass') }}
      </button>
      <button :disabled="!view.game.canUndo" @click="perform('undo')">
        {{ t('window.play.take-back') }}
      </button>
      <button @click="send({ type: 'sitting', action: 'resign' })">
        {{ t('window.play.resign') }}
      </button>
    </div>
    <div class="actions small muted"><TeachingSwitch /></div>
  </template>
</template>
