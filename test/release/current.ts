import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Installation, RELEASED } from './installation'

/** Today's Yomi, in a copy of what the release wrote that lasts as long as the test. */
export function currentYomi() {
  const folder = mkdtempSync(join(tmpdir(), 'yomi-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  cpSync(RELEASED, folder, { recursive: true })
  return new Installation(folder)
}
