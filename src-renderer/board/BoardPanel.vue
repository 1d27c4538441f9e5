<script setup lang="ts">
import { computed } from 'vue'
import { formatLead, formatPercent } from '#core/wording'
import { useInteraction } from '../state/interaction'
import { useView } from '../state/view'
import { t } from '../state/words'
import BoardMenu from './BoardMenu.vue'
import BoardSurface from './BoardSurface.vue'
import BoardToolbar from './BoardToolbar.vue'
import PlayerTag from './PlayerTag.vue'

const view = useView()
const interaction = useInteraction()

const headline = computed(() => {
  if (interaction.tool === 'life') return t('window.board.pick-group')
  if (interaction.tool === 'connection')
    return interaction.firstTarget === undefined
      ? t('window.board.pick-first-chain')
      : t('window.board.pick-second-chain')
  const { moveNumber, lastMove } = view.position
  if (lastMove) return t('window.board.move', { moveNumber, move: view.vertex(lastMove.move) })
  return moveNumber === 0 ? t('window.board.start') : t('window.board.after-move', { moveNumber })
})

const aside = computed(() => {
  const lead = view.count?.outcome?.count.blackLead
  if (lead !== undefined)
    return t('window.board.counted', { lead: formatLead(lead, { isTerse: true }) })
  const { ownership, analysis } = view.analysis
  const best = analysis?.candidates[0]
  const pass = view.instinct?.policy.at(-1)
  if (typeof pass === 'number' && !view.preferences.showOwnership)
    return pass < 0.005
      ? t('window.board.policy')
      : t('window.board.policy-with-pass', { pass: formatPercent(pass, 0) })
  if (!view.preferences.showOwnership)
    return view.graph.at(-1)?.node === view.position.node ? view.game.info.result : ''
  return best && ownership.length > 0
    ? t('window.board.estimate', { lead: formatLead(best.blackLead) })
    : t('window.board.no-ownership')
})
</script>

<template>
  <section :aria-label="t('window.board.name')">
    <header>
      <PlayerTag color="B" />
      <p aria-live="polite">
        <strong>{{ headline }}</strong>
        <span v-if="aside" class="muted"> · {{ aside }}</span>
      </p>
      <PlayerTag color="W" />
    </header>
    <BoardMenu v-slot="{ aim }"><BoardSurface class="fill" @aim="aim" /></BoardMenu>
    <BoardToolbar />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  height: 100%;
  container-type: inline-size;
}

header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: var(--gap);
  align-items: center;
}

@container (width < 34rem) {
  header p {
    max-width: 30cqw;
  }
}

p {
  max-width: 46cqw;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

strong {
  font-weight: 650;
}
</style>
