// One colour for each move, which the board, the tables and the plots all take from here.
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { gradeOf } from '#core/compare/grades'
import type { Move } from '#core/go/coordinates'
import { pointsLost } from '#core/review/judgement'
import { candidateColor, gradeColor, seriesColor } from '../common/colors'
import { useView } from './view'

export const useMoveColors = defineStore('move-colors', () => {
  const view = useView()
  const candidates = computed(() =>
    view.analysis.isStale ? [] : (view.analysis.analysis?.candidates ?? []),
  )

  /** A comparison grades its moves, on top of what the search says its best one loses. */
  const compared = computed(() => {
    const rows = view.rollouts.contests[0]?.rows ?? []
    const [leader, runnerUp] = rows
    if (!leader || !runnerUp?.history.length) return []
    const [best] = candidates.value
    const searched = candidates.value.find(({ move }) => move === leader.move)
    const hasBest = rows.some(({ move }) => move === best?.move)
    const base = best && searched && !hasBest ? pointsLost(view.position.toPlay, best, searched) : 0
    return rows.flatMap(({ move, history }): [Move, string][] => {
      if (move === leader.move) return [[move, gradeColor(base > 0 ? gradeOf(base) : 'best')]]
      const loss = history.at(-1)?.pointsLost
      return loss === undefined ? [] : [[move, gradeColor(gradeOf(base + loss))]]
    })
  })

  /** Playouts are no ground for a grade, so a move that has only those gets a colour of no meaning. */
  const ungraded = computed(() => {
    const moves = [
      ...view.rollouts.contests.flatMap(({ rows }) => rows.map(({ move }) => move)),
      ...view.rollouts.rows.flatMap(({ figures, lock }) => (lock ? [] : (figures?.move ?? []))),
    ]
    return [...new Set(moves)].map((move, index): [Move, string] => [move, seriesColor(index)])
  })

  const colors = computed(() => {
    const [best] = candidates.value
    const searched = candidates.value.map((each): [Move, string] => [
      each.move,
      candidateColor(view.position.toPlay, best ?? each, each),
    ])
    return new Map<Move | null, string>([...ungraded.value, ...searched, ...compared.value])
  })

  return {
    rolledOut: computed(() => ungraded.value.map(([move]) => move)),
    colorOf: (move: Move | null): string => colors.value.get(move) ?? 'var(--muted)',
  }
})
