import { createHash } from 'node:crypto'
import { readFileSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../paths'

/** Changes with any of the package's named files, or of those in its named folders. */
export function digestOf(inputs: readonly string[]): string {
  const hash = createHash('sha256')
  for (const input of inputs.map((path) => join(PACKAGE_ROOT, path))) {
    const names = statSync(input).isDirectory()
      ? readdirSync(input, { recursive: true, encoding: 'utf8' })
      : ['']
    for (const name of names.sort()) {
      const path = join(input, name)
      if (statSync(path).isFile()) hash.update(name).update(readFileSync(path))
    }
  }
  return hash.digest('hex')
}

export const sha256Of = (content: Buffer): string =>
  createHash('sha256').update(content).digest('hex')
