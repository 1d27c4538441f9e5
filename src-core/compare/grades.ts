import { type Message, message } from '../messages/message'

/** KaTrain's bands of points lost, worst first. */
const BANDS = [
  { grade: 'blunder', from: 12 },
  { grade: 'big-mistake', from: 6 },
  { grade: 'mistake', from: 3 },
  { grade: 'inaccuracy', from: 1.5 },
  { grade: 'slight', from: 0.5 },
  { grade: 'good', from: -Infinity },
] as const

/** An identifier. The words for people, the values in exports and the colours each have a table. */
export type Grade = (typeof BANDS)[number]['grade']

export function gradeOf(pointsLost: number): Grade {
  return BANDS.find(({ from }) => pointsLost >= from)?.grade ?? 'good'
}

export function isMistake(
  grade: Grade | undefined,
): grade is 'mistake' | 'big-mistake' | 'blunder' {
  return grade === 'mistake' || grade === 'big-mistake' || grade === 'blunder'
}

export const describeGrade = (grade: Grade): Message => message(`grade.${grade}`)
