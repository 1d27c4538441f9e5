<script setup lang="ts">
// The moves that have been played out: the verdicts, their figures, and how those converged.
import { computed } from 'vue'
import { describeSubject } from '#core/results/rollouts'
import { describePolicy, policyKey } from '#core/trial/policy'
import { colorName } from '#core/wording'
import { useMoveColors } from '../state/move-colors'
import { useView } from '../state/view'
import { t, words } from '../state/words'
import ConvergencePlot from './ConvergencePlot.vue'
import RolloutTable from './RolloutTable.vue'
import VerdictLine from './VerdictLine.vue'
import { type Series, winSpan } from './series'

defineProps<{ isRunning: boolean }>()
defineEmits<{ runTo: [trials: number] }>()
const view = useView()
const { colorOf } = useMoveColors()

const series = computed(() =>
  view.rollouts.rows.flatMap(({ figures, lock }): Series[] => {
    if (!figures?.estimate.trials || lock) return []
    const { move, history } = figures
    const points = history.map((each) => ({ effort: each.trials, ...winSpan(view.side, each) }))
    const name = move === null ? '' : words(describeSubject(move, view.position))
    return [{ name, color: colorOf(move), points }]
  }),
)
</script>

<template>
  <VerdictLine
    v-for="{ policy, text, isSettled, trialsNeeded } in view.rollouts.verdicts"
    :key="policyKey(policy)"
    :is-settled="isSettled && policy.engine !== undefined"
  >
    {{
      view.rollouts.verdicts.length > 1
        ? t('window.rollouts.verdict-under', { policy: describePolicy(policy), verdict: text })
        : words(text)
    }}
    <button v-if="trialsNeeded && !isRunning" class="quiet" @click="$emit('runTo', trialsNeeded)">
      {{ t('window.rollouts.run-to', { trials: trialsNeeded }) }}
    </button>
  </VerdictLine>
  <RolloutTable />
  <ConvergencePlot
    v-if="series.length > 0"
    :series
    :label="t('window.rollouts.convergence', { color: colorName(view.side) })"
    :unit="t('window.rollouts.trials-axis')"
    :format="(percent) => `${percent}%`"
  />
</template>

<style scoped>
button {
  height: auto;
  padding: 0 0.2rem;
  color: var(--accent);
  text-decoration: underline;
}
</style>
