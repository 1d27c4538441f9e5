// Installs the npm packages unless they match the lockfile already. It is JavaScript because it
// runs before anything that could run TypeScript is there.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Yomi needs Node.js 20.19 or later, and this is ${process.versions.node}.`)
  process.exit(1)
}

// npm writes the second file at the end of every install, just before or after the first.
const GRACE_MILLISECONDS = 2000
const isStale =
  changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json') + GRACE_MILLISECONDS
if (isStale || changedAt('node_modules/tsx/package.json') === 0) {
  console.error('yomi: installing npm packages')
  const { status } = spawnSync('npm ci --include=dev --loglevel=error', {
    stdio: ['ignore', 2, 2],
    shell: true,
  })
  process.exit(status ?? 1)
}
