import type { Command } from 'commander'
import type { Outcome } from '#core/cluster/jobs'
import { Signatures } from '#core/cluster/signature'
import type { Model } from '#core/engine/model'
import { allNetworks } from '../chosen-model'
import { counted } from '../counted'
import { engine } from '../engine'
import { type ComputeOptions, type JsonOptions, addComputeOptions, jsonOption } from '../options'
import { queueOption } from '../queue'
import { interruption, report, tell } from '../terminal'

interface Options extends ComputeOptions, JsonOptions {
  readonly queue: string
}

async function findModel(name: string): Promise<Model | undefined> {
  const networks = await allNetworks()
  return (await networks.find(name)) && networks.open(name)
}

async function run(options: Options): Promise<void> {
  const signal = interruption()
  const { serve } = await import('../../cluster/worker')
  const { threads, device } = options
  const signatures = new Signatures(engine)
  // An engine that can't run should fail now, and not decline every job.
  await signatures.of(undefined)
  const equipment = { engine, threads, device, signatures, findModel }
  const totals = { jobs: 0, declined: 0, trials: 0, visits: 0, busySeconds: 0 }
  let lastObjection: string | undefined
  const done = (outcome: Outcome): void => {
    if (outcome.kind === 'returned') return
    if (outcome.kind === 'declined') {
      totals.declined++
      if (outcome.reason !== lastObjection)
        tell(`Declined a job: ${(lastObjection = outcome.reason)}.`)
      return
    }
    totals.jobs++
    totals[outcome.kind === 'trials' ? 'trials' : 'visits'] += outcome.amount
    totals.busySeconds += outcome.seconds
  }
  await serve(options.queue, equipment, { say: tell, done }, signal)
  report(
    options,
    totals,
    () =>
      `Did ${counted(totals.jobs, 'job')}: ${counted(totals.trials, 'trial')} and ${counted(totals.visits, 'visit')}.`,
  )
}

export function addWorkerCommand(program: Command): void {
  const command = program
    .command('worker')
    .description("run others' rollout trials and review positions, until Ctrl+C")
    .addOption(queueOption('take jobs from this Redis or Valkey').makeOptionMandatory())
  addComputeOptions(command).addOption(jsonOption()).action(run)
}
