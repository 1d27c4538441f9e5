import { type Grade, gradeOf } from '#core/compare/grades'
import type { Candidate } from '#core/engine/engine'
import type { Color } from '#core/go/coordinates'
import { pointsLost } from '#core/review/judgement'

export const gradeColor = (grade: Grade | 'best'): string => `var(--grade-${grade})`

export function candidateColor(mover: Color, best: Candidate, candidate: Candidate): string {
  return gradeColor(candidate === best ? 'best' : gradeOf(pointsLost(mover, best, candidate)))
}

/** Fully coloured from 12.5 points away from an even game. */
export function valueColor(winRate: number): string {
  const strength = Math.round(Math.min(Math.abs(winRate - 0.5) * 800, 100))
  return `color-mix(in oklab, var(--value-${winRate > 0.5 ? 'high' : 'low'}) ${strength}%, var(--value-even))`
}

export const seriesColor = (index: number): string => `var(--series-${index % 6})`
