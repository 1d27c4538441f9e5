/** KaTrain's bands of points lost, worst first. */
export const GRADES = [
  { name: 'blunder', from: 12 },
  { name: 'big mistake', from: 6 },
  { name: 'mistake', from: 3 },
  { name: 'inaccuracy', from: 1.5 },
  { name: 'slight', from: 0.5 },
  { name: 'good', from: -Infinity },
] as const

export type Grade = (typeof GRADES)[number]['name']

export function gradeOf(pointsLost: number): Grade {
  return GRADES.find(({ from }) => pointsLost >= from)?.name ?? 'good'
}

export function isMistake(grade: Grade | undefined): boolean {
  return grade === 'mistake' || grade === 'big mistake' || grade === 'blunder'
}
