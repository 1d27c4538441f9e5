// Walks the user through one iteration of the real search, a phase at a time.
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Iteration } from '#core/engine/engine'
import type { Move } from '#core/go/coordinates'
import { counted, formatLead } from '#core/wording'
import { send, useView } from './view'

export const PHASES = ['Selection', 'Expansion', 'Simulation', 'Back-up'] as const

export interface Phase {
  readonly name: (typeof PHASES)[number]
  readonly text: string
  readonly path: readonly Move[]
  /** What the board shows. */
  readonly moves: readonly Move[]
}

function phasesOf(iteration: Iteration, names: (moves: readonly Move[]) => string): Phase[] {
  const { path, expanded, playout, blackLead, line } = iteration
  const selected = expanded ? path.slice(0, -1) : path
  const last = names(path.slice(-1))
  const counts = line.map(({ move, visits }) => `${names([move])} ${visits}`).join(', ')
  return [
    {
      name: 'Selection',
      path: selected,
      moves: selected,
      text: `The most urgent move at each node leads to ${names(selected)}.`,
    },
    {
      name: 'Expansion',
      path,
      moves: path,
      text: expanded
        ? `That position joins the tree, and ${last} is tried from it.`
        : `${last} has too few visits yet for a node of its own.`,
    },
    {
      name: 'Simulation',
      path,
      moves: [...path, ...playout],
      text:
        playout.length === 0
          ? `The network judges that position: ${formatLead(blackLead)}.`
          : `A playout of ${counted(playout.length, 'move')} ends ${formatLead(blackLead)}.`,
    },
    {
      name: 'Back-up',
      path,
      moves: path,
      text: `Each move on the way counts the result. Visits now: ${counts}.`,
    },
  ]
}

export const useIteration = defineStore('iteration', () => {
  const view = useView()
  const index = ref(0)
  const iteration = computed(() =>
    view.activity.isAnalysing ? undefined : view.analysis.iteration,
  )
  const names = (moves: readonly Move[]): string => moves.map(view.vertex).join(' ')
  const phase = computed(() => iteration.value && phasesOf(iteration.value, names)[index.value])
  watch(iteration, () => (index.value = 0))

  /** Shows the next phase, or after the last one runs another iteration. */
  function step(): void {
    if (phase.value && index.value + 1 < PHASES.length) index.value++
    else send({ type: 'step-search' })
  }

  return { phase, step }
})
