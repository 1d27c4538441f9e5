// What the user has in hand: the tool, the ticked moves, the line being previewed, the open dialog.
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Move, Point } from '#core/go/coordinates'
import type { MarkTool } from '#core/record/mark-edits'
import { useView } from './view'

export type Tool =
  | 'play'
  | 'B'
  | 'W'
  | MarkTool
  | 'label'
  | 'line'
  | 'arrow'
  | 'only'
  | 'avoid'
  | 'life'
  | 'connection'
  | 'region'
export type DialogName =
  | 'new-game'
  | 'game-info'
  | 'settings'
  | 'networks'
  | 'engines'
  | 'workers'
  | 'jobs'
  | 'shortcuts'
  | 'export'
  | 'handout'
  | 'label'
  | 'go-to-move'
  | 'type-point'
  | 'review'
  | 'summary'
  | 'fetch'

export const useInteraction = defineStore('interaction', () => {
  const view = useView()
  const tool = ref<Tool>('play')
  /** The first end of a line or a connection, or the point that is being labelled. */
  const firstTarget = ref<Point>()
  const dialog = ref<DialogName>()
  const picked = shallowRef<readonly Move[]>([])

  const hoveredCandidate = ref<Move>()
  /** How much of the hovered candidate's variation the wheel has left showing. */
  const previewLength = ref(Infinity)
  /** A line that a panel wants on the board, and how many of its stones to number. */
  const shownLine = shallowRef<{ moves: readonly Move[]; numbered: number }>()

  const variation = computed(() => {
    const { analysis, isStale } = view.analysis
    return isStale
      ? undefined
      : analysis?.candidates.find(({ move }) => move === hoveredCandidate.value)?.pv
  })
  const preview = computed(() => {
    const moves = variation.value?.slice(0, previewLength.value)
    return moves ? { moves, numbered: moves.length } : shownLine.value
  })

  function stepPreview(direction: number): void {
    const length = variation.value?.length ?? 1
    previewLength.value = Math.min(
      Math.max(Math.min(previewLength.value, length) + direction, 1),
      length,
    )
  }

  function togglePick(move: Move): void {
    const others = picked.value.filter((each) => each !== move)
    picked.value = others.length < picked.value.length ? others : [...others, move]
  }

  watch([tool, () => view.position.key], () => (firstTarget.value = undefined))
  watch(hoveredCandidate, () => (previewLength.value = Infinity))
  watch(
    () => view.position.key,
    () => {
      picked.value = []
      hoveredCandidate.value = undefined
      shownLine.value = undefined
    },
    { flush: 'sync' },
  )

  return {
    tool,
    firstTarget,
    dialog,
    picked,
    hoveredCandidate,
    shownLine,
    variation,
    preview,
    stepPreview,
    togglePick,
  }
})
