import { type Grade, gradeOf } from '#core/compare/grades'
import type { Candidate } from '#core/engine/engine'
import type { Color } from '#core/go/coordinates'
import { pointsLost } from '#core/review/judgement'

export const gradeColor = (grade: Grade | 'best'): string => `var(--grade-${grade})`

export function candidateColor(mover: Color, best: Candidate, candidate: Candidate): string {
  return gradeColor(candidate === best ? 'best' : gradeOf(pointsLost(mover, best, candidate)))
}

export const seriesColor = (index: number): string => `var(--series-${index % 6})`
