import { onTestFinished } from 'vitest'
import { makeFolder } from './programs'

/** Gives paths in a folder that lasts as long as the test. */
export function scratch() {
  const [path, remove] = makeFolder()
  onTestFinished(remove)
  return path
}
