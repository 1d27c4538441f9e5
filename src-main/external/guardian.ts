// Sees to it that no engine outlives Yomi, even if Yomi is killed: a small process is told of every
// engine, and ends those that are left when its input closes. On Windows, Node.js sees to that itself.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import type { Socket } from 'node:net'

const GUARDIAN = `
const groups = new Set()
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (group) => groups.delete(group) || groups.add(group))
  .on('close', () => groups.forEach((group) => { try { process.kill(-group, 'SIGKILL') } catch {} }))
`

/** Where there are process groups, an engine has its own, which takes in a wrapper's children. */
export const HAS_GROUPS = process.platform !== 'win32'

let input: Socket | undefined

function startGuardian(): Socket {
  const child = spawn(process.execPath, ['-e', GUARDIAN], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  })
  // Without it, engines are still ended at every orderly exit.
  child.on('error', () => undefined).unref()
  return (child.stdin as Socket).on('error', () => undefined).unref()
}

function guardGroup(group: number): () => void {
  const toggle = (): void => void (input ??= startGuardian()).write(`${group}\n`)
  toggle()
  return () => {
    try {
      process.kill(-group, 'SIGKILL')
    } catch {
      // It has ended by itself.
    }
    toggle()
  }
}

/** Windows soon gives an ended process's id to another, which must not be hit. */
function endTree(child: ChildProcess): void {
  if (child.exitCode !== null || child.signalCode !== null) return
  spawnSync('taskkill', ['/F', '/T', '/PID', String(child.pid)], { windowsHide: true })
  child.kill()
}

/** Returns the function that ends the process and all that it has started. Call it only once. */
export function guard(child: ChildProcess): () => void {
  if (child.pid === undefined) return () => undefined
  return HAS_GROUPS ? guardGroup(child.pid) : () => endTree(child)
}
