<script setup lang="ts">
import { computed } from 'vue'
import type { Color } from '#core/go/coordinates'
import type { GuessView } from '#core/ipc/sitting-view'
import { colorName } from '#core/wording'
import LossChip from '../review/LossChip.vue'
import { send, useView } from '../state/view'
import { t, words } from '../state/words'

const { round } = defineProps<{ round: GuessView }>()
const view = useView()

const score = computed(() => {
  const { guesses } = round
  const weighed = guesses.filter(({ guessed, played }) => guessed.loss && played.loss)
  const lostBy = (who: 'guessed' | 'played'): string =>
    weighed.reduce((sum, guess) => sum + (guess[who].loss?.points ?? 0), 0).toFixed(1)
  const same = guesses.filter(({ guessed, played }) => guessed.move === played.move).length
  return [
    ...(weighed.length > 0
      ? [
          t('window.guess.score', {
            yours: lostBy('guessed'),
            theirs: lostBy('played'),
            count: weighed.length,
          }),
        ]
      : []),
    t('window.guess.same', { same, count: guesses.length }),
  ]
})

function changeSide({ target }: Event): void {
  send({ type: 'guess', side: ((target as HTMLSelectElement).value as Color | '') || undefined })
}
</script>

<template>
  <h2 aria-live="polite">
    {{
      round.isFinished
        ? t('window.guess.finished')
        : t('window.guess.asked', { color: colorName(view.position.toPlay) })
    }}
  </h2>
  <div v-if="!round.isFinished" class="actions">
    <label class="field"
      >{{ t('window.guess.side') }}
      <select :value="round.side ?? ''" @change="changeSide">
        <option value="B">{{ words(colorName('B')) }}</option>
        <option value="W">{{ words(colorName('W')) }}</option>
        <option value="">{{ t('window.guess.both') }}</option>
      </select>
    </label>
    <button @click="send({ type: 'sitting', action: 'go-on' })">
      {{ t('window.sitting.skip') }}
    </button>
  </div>
  <p v-if="round.guesses.length === 0" class="muted">{{ t('window.guess.hint') }}</p>
  <template v-else>
    <div>
      <p v-for="line in score" :key="line">{{ line }}</p>
    </div>
    <div class="scrolls" tabindex="0">
      <table class="figures">
        <thead>
          <tr>
            <th>{{ t('window.guess.number') }}</th>
            <th class="words">{{ t('window.guess.yours') }}</th>
            <th class="words">{{ t('window.guess.theirs') }}</th>
            <th class="words">{{ t('window.guess.best') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ moveNumber, guessed, played } in round.guesses.toReversed()"
            :key="moveNumber"
          >
            <td class="muted">{{ moveNumber }}</td>
            <td v-for="({ move, loss }, column) in [guessed, played]" :key="column" class="words">
              <span class="row">
                <span class="vertex">{{ view.vertex(move) }}</span>
                <LossChip v-if="loss" :loss="{ ...loss, move }" />
                <span v-else-if="round.isWeighing" class="muted">…</span>
              </span>
            </td>
            <td class="words">{{ guessed.loss && view.vertex(guessed.loss.best) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </template>
</template>

<style scoped>
.vertex {
  width: 2.6rem;
}
</style>
