import { existsSync } from 'node:fs'
import { format, parse } from 'node:path'

function withSuffix(path: string, suffix: string): string {
  const { dir, name, ext } = parse(path)
  return format({ dir, name: name + suffix, ext })
}

/** "game.sgf" as "game.replaced.sgf". */
export const labelled = (path: string, label: string): string => withSuffix(path, `.${label}`)

/** `path`, with the first number that makes it free if it is taken. */
export function freeName(path: string): string {
  let free = path
  for (let copy = 2; existsSync(free); copy++) free = withSuffix(path, `-${copy}`)
  return free
}
