<script setup lang="ts">
import { computed } from 'vue'
import { describeEngine } from '#core/engine/descriptor'
import type { PlayerView } from '#core/ipc/library-view'
import { meanLoss } from '#core/library/review-card'
import LossChip from '../review/LossChip.vue'
import { perform } from '../state/perform'
import { send, setPreferences } from '../state/view'
import { formatDay, t, words } from '../state/words'
import LossPlot from './LossPlot.vue'

const { player } = defineProps<{ player: PlayerView }>()
const worstPhase = computed(() => Math.max(...player.phases.map((each) => meanLoss(each) ?? 0), 1))

/** The name stands as the placeholder, since text in the field would narrow the list of others. */
function choosePlayer(event: Event): void {
  const input = event.target as HTMLInputElement
  setPreferences({ libraryPlayer: input.value.trim() })
  input.value = ''
  input.blur()
}

const drillNote = computed(() => {
  const { due, fresh, resting, unchecked, nextDue } = player.drills
  if (due + fresh > 0) return t('window.player-panel.waiting', { due, fresh })
  if (nextDue) return t('window.player-panel.resting', { resting, day: formatDay(nextDue) })
  return t('window.player-panel.no-drills', { unchecked })
})
</script>

<template>
  <section class="scrolls" :aria-label="t('window.player-panel.name')">
    <label class="row"
      ><span class="heading">{{ t('summary.player') }}</span>
      <input
        class="fill"
        list="players"
        maxlength="200"
        :placeholder="player.name"
        @change="choosePlayer"
      />
    </label>
    <datalist id="players">
      <option v-for="name in player.names" :key="name" :value="name" />
    </datalist>
    <p class="row small muted">
      <span class="fill">{{ words(player.pool) }}</span>
      <select
        v-if="player.analysts.length > 1"
        :aria-label="t('window.player-panel.network')"
        :value="player.analyst"
        @change="
          send({ type: 'choose-analyst', analyst: ($event.target as HTMLSelectElement).value })
        "
      >
        <option v-for="{ analyst } in player.analysts" :key="analyst" :value="analyst">
          {{ describeEngine(analyst).shortName }}
        </option>
      </select>
    </p>
    <div class="row">
      <button
        class="primary"
        :disabled="player.drills.due + player.drills.fresh === 0"
        @click="perform('drill')"
      >
        {{ t('window.player-panel.drill') }}
      </button>
      <span class="small muted">{{ drillNote }}</span>
    </div>
    <template v-if="player.analyst">
      <table class="figures">
        <thead>
          <tr>
            <th class="words">{{ t('summary.phase') }}</th>
            <th class="words" colspan="2">{{ t('summary.mean-loss') }}</th>
            <th>{{ t('summary.mistakes') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="each in player.phases" :key="each.phase">
            <th scope="row" class="words">{{ t(`phase.${each.phase}`) }}</th>
            <td>{{ meanLoss(each)?.toFixed(1) }}</td>
            <td class="bar">
              <span :style="{ width: `${(100 * (meanLoss(each) ?? 0)) / worstPhase}%` }" />
            </td>
            <td>{{ each.moves > 0 ? each.mistakes : '' }}</td>
          </tr>
        </tbody>
      </table>
      <h2 class="heading">{{ t('statistics.over-time') }}</h2>
      <LossPlot :history="player.history" />
    </template>
    <template v-if="player.costliest.length > 0">
      <h2 class="heading">{{ t('statistics.costliest') }}</h2>
      <ul :aria-label="t('statistics.costliest')">
        <li v-for="(moment, index) in player.costliest" :key="index">
          <button
            class="quiet"
            @click="send({ type: 'open-game', game: moment.game, moveNumber: moment.moveNumber })"
          >
            <LossChip :loss="moment" />
            {{ words(moment.text) }}
            <span class="clipped small muted">{{ words(moment.occasion) }}</span>
          </button>
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  padding: var(--gap) 0.7rem;
}

.heading {
  font-weight: 650;
}

input::placeholder {
  color: var(--text);
}

input:focus::placeholder {
  color: var(--muted);
}

table.figures thead th {
  position: static;
}

table.figures .words:first-child {
  padding-left: 0;
}

.bar {
  width: 45%;
}

.bar span {
  display: block;
  height: 0.6rem;
  border-radius: 0.15rem;
  background: var(--series-0);
}

ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

li button {
  justify-content: start;
  width: 100%;
  height: 1.75rem;
  padding: 0;
}
</style>
