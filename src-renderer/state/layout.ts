// Which panes are open, and for what work they are arranged.
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { type Arrangement, PANES, type Pane } from '#core/ipc/panes'
import { setPreferences, useView } from './view'

/** In a lower window, these panes make way when the rollouts open. */
const HEIGHT_FOR_ALL = 780
const MAKE_WAY: Readonly<Record<Arrangement, readonly Pane[]>> = {
  reviewing: ['candidates', 'comment', 'game-tree'],
  analysing: ['graph', 'comment', 'game-tree'],
  editing: [],
}

export const useLayout = defineStore('layout', () => {
  const view = useView()
  const isBoardOnly = ref(false)
  const arrangement = computed(() => view.preferences.arrangement)
  /** Open for now, as they have something to show, whatever the user has chosen to remember. */
  const summoned = shallowRef<readonly Pane[]>([])
  const chosen = computed(() => view.preferences.foldedPanes[arrangement.value])
  /** That of the room for the panes, in pixels at the usual size of text. */
  const height = ref(Infinity)
  const folded = computed(() => {
    const isCrowded = summoned.value.includes('rollouts') && height.value < HEIGHT_FOR_ALL
    const unwanted = [...chosen.value, ...(isCrowded ? MAKE_WAY[arrangement.value] : [])]
    return PANES.filter((pane) => unwanted.includes(pane) && !summoned.value.includes(pane))
  })

  function arrange(next: Arrangement): void {
    if (next === arrangement.value) return
    summoned.value = []
    setPreferences({ arrangement: next })
  }

  function summon(pane: Pane): void {
    if (!summoned.value.includes(pane)) summoned.value = [...summoned.value, pane]
  }

  function setFolded(pane: Pane, isFolded: boolean): void {
    summoned.value = [
      ...summoned.value.filter((each) => each !== pane),
      ...(isFolded ? [] : [pane]),
    ]
    const panes = PANES.filter((each) => (each === pane ? isFolded : chosen.value.includes(each)))
    setPreferences({ foldedPanes: { ...view.preferences.foldedPanes, [arrangement.value]: panes } })
  }

  const isRollingOut = computed(() =>
    view.jobs.some(({ kind, isInSight }) => kind === 'rollout' && isInSight),
  )
  const hasRollouts = computed(() => {
    const { contests, rows, lockedComparisons } = view.rollouts
    return isRollingOut.value || contests.length + rows.length + lockedComparisons.length > 0
  })
  watch(
    () => isRollingOut.value || (hasRollouts.value && arrangement.value === 'analysing'),
    (isWanted) => isWanted && summon('rollouts'),
    { immediate: true },
  )
  // Where there is room it stays, so that the panes hold still while the user steps through the game.
  watch(hasRollouts, (has) => {
    if (!has && height.value < HEIGHT_FOR_ALL)
      summoned.value = summoned.value.filter((pane) => pane !== 'rollouts')
  })

  return { isBoardOnly, height, arrangement, folded, arrange, summon, setFolded }
})
