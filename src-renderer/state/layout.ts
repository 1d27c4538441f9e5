// Which panes are open, and for what work they are arranged.
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { type Arrangement, PANES, type Pane } from '#core/ipc/panes'
import { setPreferences, useView } from './view'

export const useLayout = defineStore('layout', () => {
  const view = useView()
  const isBoardOnly = ref(false)
  const arrangement = computed(() => view.preferences.arrangement)
  /** Opened by Yomi because they have something to show, which is not remembered as the user's choice. */
  const summoned = shallowRef<readonly Pane[]>([])
  const chosen = computed(() => view.preferences.foldedPanes[arrangement.value])
  const folded = computed(() =>
    PANES.filter((pane) => chosen.value.includes(pane) && !summoned.value.includes(pane)),
  )

  function arrange(next: Arrangement): void {
    if (next === arrangement.value) return
    summoned.value = []
    setPreferences({ arrangement: next })
  }

  function summon(pane: Pane): void {
    if (!summoned.value.includes(pane)) summoned.value = [...summoned.value, pane]
  }

  function setFolded(pane: Pane, isFolded: boolean): void {
    summoned.value = summoned.value.filter((each) => each !== pane)
    const panes = PANES.filter((each) => (each === pane ? isFolded : chosen.value.includes(each)))
    setPreferences({ foldedPanes: { ...view.preferences.foldedPanes, [arrangement.value]: panes } })
  }

  const hasRolloutsToShow = computed(() => {
    const { contests, rows, lockedComparisons } = view.rollouts
    const hasSaved = contests.length + rows.length + lockedComparisons.length > 0
    const isRunning = view.jobs.some(({ kind, isInSight }) => kind === 'rollout' && isInSight)
    return isRunning || (hasSaved && arrangement.value === 'analysing')
  })
  watch(hasRolloutsToShow, (has) => has && summon('rollouts'), { immediate: true })

  return { isBoardOnly, arrangement, folded, arrange, summon, setFolded }
})
