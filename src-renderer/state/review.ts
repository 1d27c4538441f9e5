// The game's review as the panels show it, and the ways to move about in it.
import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import type { Color } from '#core/go/coordinates'
import type { Loss } from '#core/review/assessment'
import { keyMoments } from '#core/review/key-moments'
import type { LossFilter } from '../review/loss-filter'
import { send, useView } from './view'

export const useReview = defineStore('review', () => {
  const view = useView()
  /** Whose moves the user wants to see. */
  const color = ref<Color>()
  const showsAll = ref(false)
  const filter = reactive<Omit<LossFilter, 'color'>>({
    size: 'mistake',
    phase: undefined,
    order: 'move',
  })
  const losses = computed(() => view.review.game.flatMap(({ loss }) => loss ?? []))
  const moments = computed(() => keyMoments(losses.value, view.position, color.value))
  const isInVariation = computed(() => view.position.forkMoveNumber !== undefined)

  /** A move is shown from the position before it, beside the better ones. */
  function show({ before }: Loss): void {
    send({ type: 'back-to-game', node: before })
  }

  /** It goes round at the ends. From a variation, back leads first to where that began. */
  function stepToMoment(direction: 1 | -1): void {
    const next = (view.position.forkMoveNumber ?? view.position.moveNumber) + 1
    const last = isInVariation.value ? next : next - 1
    const moment =
      direction > 0
        ? (moments.value.find(({ moveNumber }) => moveNumber > next) ?? moments.value[0])
        : (moments.value.findLast(({ moveNumber }) => moveNumber <= last) ?? moments.value.at(-1))
    if (moment) show(moment)
  }

  return { color, showsAll, filter, losses, moments, isInVariation, show, stepToMoment }
})
