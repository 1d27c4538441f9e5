<script setup lang="ts">
import { Minimize2 } from '@lucide/vue'
import { computed } from 'vue'
import { formatLead, formatPercent } from '#core/wording'
import ActionButton from '../common/ActionButton.vue'
import LossChip from '../review/LossChip.vue'
import { useInteraction } from '../state/interaction'
import { useLayout } from '../state/layout'
import { useView } from '../state/view'
import { t } from '../state/words'
import BoardMenu from './BoardMenu.vue'
import BoardSurface from './BoardSurface.vue'
import BoardToolbar from './BoardToolbar.vue'
import PlayerTag from './PlayerTag.vue'
import ToolRail from './ToolRail.vue'

const view = useView()
const interaction = useInteraction()
const layout = useLayout()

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
    return view.review.game.at(-1)?.node === view.position.node ? view.game.info.result : ''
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
        <LossChip
          v-if="view.lastLoss && view.preferences.showCandidates && !view.solver"
          class="grade"
          :loss="view.lastLoss"
        />
        <span v-if="aside" class="muted"> · {{ aside }}</span>
      </p>
      <PlayerTag color="W" />
    </header>
    <div class="table fill">
      <ToolRail v-if="!layout.isBoardOnly" />
      <BoardMenu v-slot="{ aim }"><BoardSurface class="fill" @aim="aim" /></BoardMenu>
    </div>
    <ActionButton
      v-if="layout.isBoardOnly"
      class="leave muted"
      action="board-only"
      :icon="Minimize2"
      :label="t('window.board.show-panes')"
    />
    <BoardToolbar v-else />
  </section>
</template>

<style scoped>
section {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  height: 100%;
  container-type: inline-size;
}

.table {
  display: flex;
  gap: 0.2rem;
}

.grade {
  margin-left: 0.45rem;
}

.leave {
  position: absolute;
  right: 0;
  bottom: var(--gap);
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
