// Sees to it that no engine outlives Yomi, even if Yomi is killed: a small process is told of every
// engine, and ends those that are left when its input closes.
import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'

const GUARDIAN = `
const targets = new Set()
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (target) => targets.delete(target) || targets.add(target))
  .on('close', () => targets.forEach((target) => { try { process.kill(+target, 'SIGKILL') } catch {} }))
`

/** Where there are process groups, an engine has its own, which takes in a wrapper's children. */
export const HAS_GROUPS = process.platform !== 'win32'

const targetOf = (pid: number): number => (HAS_GROUPS ? -pid : pid)

let input: Socket | undefined

function startGuardian(): Socket {
  const child = spawn(process.execPath, ['-e', GUARDIAN], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  })
  // Without it, engines are still ended at every orderly exit.
  child.on('error', () => undefined).unref()
  return (child.stdin as Socket).on('error', () => undefined).unref()
}

/** Returns the function that ends the process, and all that it has started. */
export function guard(pid: number): () => void {
  const toggle = (): void => void (input ??= startGuardian()).write(`${targetOf(pid)}\n`)
  toggle()
  let isEnded = false
  return () => {
    if (isEnded) return
    isEnded = true
    try {
      process.kill(targetOf(pid), 'SIGKILL')
    } catch {
      // It has ended by itself.
    }
    toggle()
  }
}
