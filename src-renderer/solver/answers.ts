// Whether the answers of a saved problem are on show. Each problem opens with them hidden.
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useView } from '../state/view'

export const useAnswers = defineStore('answers', () => {
  const view = useView()
  const areShown = ref(false)
  const problem = computed(() => {
    const { solver, game } = view
    return solver && !solver.isPosed ? [game.record, game.gameIndex, solver.node].join() : undefined
  })
  watch(problem, () => (areShown.value = false))
  const areHidden = computed(() => problem.value !== undefined && !areShown.value)
  return { areShown, areHidden }
})
