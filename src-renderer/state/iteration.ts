// Walks the user through one iteration of the real search, a phase at a time.
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Iteration } from '#core/engine/engine'
import type { Move } from '#core/go/coordinates'
import { type Message, message } from '#core/messages/message'
import { formatLead } from '#core/wording'
import { send, useView } from './view'

export const PHASES = ['selection', 'expansion', 'simulation', 'back-up'] as const

export interface Phase {
  readonly id: (typeof PHASES)[number]
  readonly text: Message
  readonly path: readonly Move[]
  /** What the board shows. */
  readonly moves: readonly Move[]
}

function phasesOf(iteration: Iteration, names: (moves: readonly Move[]) => string): Phase[] {
  const { path, expanded, playout, blackLead, line } = iteration
  const selected = expanded ? path.slice(0, -1) : path
  const last = names(path.slice(-1))
  const counts = line.map(({ move, visits }) => `${names([move])} ${visits}`).join(', ')
  const lead = formatLead(blackLead)
  return [
    {
      id: 'selection',
      path: selected,
      moves: selected,
      text: message('window.step.selected', { moves: names(selected) }),
    },
    {
      id: 'expansion',
      path,
      moves: path,
      text: expanded
        ? message('window.step.expanded', { move: last })
        : message('window.step.not-expanded', { move: last }),
    },
    {
      id: 'simulation',
      path,
      moves: [...path, ...playout],
      text:
        playout.length === 0
          ? message('window.step.judged', { lead })
          : message('window.step.played-out', { moves: playout.length, lead }),
    },
    {
      id: 'back-up',
      path,
      moves: path,
      text: message('window.step.backed-up', { counts }),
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
  // The same iteration arrives again whenever a node is opened.
  watch(
    () => iteration.value && `${view.position.key} ${view.analysis.analysis?.visits}`,
    () => (index.value = 0),
  )

  /** Shows the next phase, or after the last one runs another iteration. */
  function step(): void {
    if (phase.value && index.value + 1 < PHASES.length) index.value++
    else send({ type: 'step-search' })
  }

  return { phase, step }
})
