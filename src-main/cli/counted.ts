import { formatCount } from '#core/wording'

/** For the command line's own prose, which is English. Messages have ICU's plurals. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}
