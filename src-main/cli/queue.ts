// The queue that --queue names, from its connection to its close.
import { type Command, Option } from 'commander'
import { describeWait } from '#core/cluster/job-queue'
import { QueuedEngine } from '#core/cluster/queued-engine'
import type { Engine } from '#core/engine/engine'
import type { MessageKey } from '#core/messages/catalogue'
import { message } from '#core/messages/message'
import { engine as builtIn } from './engine'
import { tell, warn } from './terminal'

/** It has no parser, since the parser's error would repeat the password. */
export const queueOption = (description: string): Option =>
  new Option('--queue <url>', description).env('YOMI_QUEUE')

/** Workers have only the built-in engine. A queue that the environment names gives way to another. */
export function addQueueOption(command: Command): Command {
  return command
    .addOption(queueOption('send the work to the workers on this Redis or Valkey'))
    .hook('preAction', () => {
      if (command.getOptionValueSource('queue') === 'cli' && command.getOptionValue('engine'))
        command.error("error: --queue can't be used with --engine")
    })
}

export async function withQueue(
  url: string,
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  const { BullQueue } = await import('../cluster/bull-queue')
  let isWorking = false
  let wasWaiting: MessageKey | undefined
  const objections = new Set<string>()
  const tellNews = (): void => {
    if (!isWorking) return
    const { status } = queue
    const waiting = describeWait({
      ...status,
      trouble: status.trouble && message('queue.connection-lost'),
    })
    if (waiting && waiting.key !== wasWaiting) tell(waiting)
    wasWaiting = waiting?.key
    for (const { name, objection } of status.workers) {
      const identity = JSON.stringify([name, objection])
      if (objection && !objections.has(identity))
        warn(message('queue.worker-declines', { name, objection }))
      objections.add(identity)
    }
  }
  const queue = new BullQueue(url, tellNews)
  try {
    await queue.check()
    isWorking = true
    tellNews()
    await work(new QueuedEngine(queue, builtIn))
  } finally {
    isWorking = false
    await queue.close()
  }
}
