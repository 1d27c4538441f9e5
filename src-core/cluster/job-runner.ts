// A worker's side: checks a job, and does it or says why not.
import * as z from 'zod'
import type { Device } from '../compute'
import { EMBEDDED_ENGINE } from '../engine/descriptor'
import type { Analysis, BatchSearch, Engine } from '../engine/engine'
import type { Model } from '../engine/model'
import { errorWords } from '../errors'
import { type Message, message } from '../messages/message'
import { inEnglish } from '../messages/translator'
import { partToSave } from '../results/analyses'
import { type PolicySpelling, describePolicy, policySpelled } from '../trial/policy'
import { NETWORK_POLICY, type Reading, visitsOfTrial } from '../trial/reading'
import { VERSION } from '../version'
import {
  JOB_FORMAT,
  type Outcome,
  type PositionsJob,
  type QueueJob,
  type ReadingsJob,
  type TrialsJob,
  type WireAnalysis,
  queueJobSchema,
} from './jobs'
import type { Signatures } from './signature'
import { analysisToWire, searchFromWire, trialPositionFromWire } from './wire'

export interface Equipment {
  readonly engine: Engine
  readonly signatures: Pick<Signatures, 'of'>
  /** Loads the model of this engine's name, if the worker has it. */
  readonly findModel: (name: string) => Promise<Model | undefined>
  readonly threads: number
  readonly device: Device
}

/** The job format carries the reason as English text. */
const declined = (reason: Message): Outcome => ({
  kind: 'declined',
  reason: inEnglish(reason).slice(0, 500),
})
const lacks = (policy: PolicySpelling): Outcome =>
  declined(message('declined.policy', { version: VERSION, policy: describePolicy(policy) }))
const secondsSince = (start: number): number => (performance.now() - start) / 1000

async function playTrials(
  job: TrialsJob,
  { engine, threads, device }: Equipment,
  signal: AbortSignal,
): Promise<Outcome> {
  const policy = policySpelled(job.policy)
  if (!policy) return lacks(job.policy)
  const started = performance.now()
  const position = trialPositionFromWire(job)
  const trials = await engine.runTrials({ ...job, position, policy, threads, device }, signal)
  if (!trials) return { kind: 'returned' }
  if (!('stretches' in trials)) return lacks(job.policy)
  const { stretches } = trials
  return { kind: 'trials', stretches, amount: job.count, seconds: secondsSince(started) }
}

async function searchPositions(
  job: PositionsJob,
  { engine, signatures, findModel, threads, device }: Equipment,
  signal: AbortSignal,
): Promise<Outcome> {
  const model = job.model === undefined ? undefined : await findModel(job.model)
  if (job.model !== undefined && !model)
    return declined(message('declined.model', { model: job.model }))
  const signature = await signatures.of(model)
  if (job.signature !== signature)
    return declined(
      message('declined.signature', { own: signature, version: VERSION, wanted: job.signature }),
    )
  const started = performance.now()
  const analyses: WireAnalysis[] = []
  let amount = 0
  const searches = job.positions.map((position, i): BatchSearch => {
    const { request, visits } = searchFromWire(position, { threads, device }, model)
    const onDone = (analysis: Analysis): void => {
      analyses[i] = analysisToWire(partToSave(analysis, request.focus ? [request.focus.move] : []))
      amount += Math.max(analysis.visits - (request.saved?.visits ?? 0), 0)
    }
    return { request, visits, onDone }
  })
  await engine.runBatch(searches, threads, signal)
  return signal.aborted
    ? { kind: 'returned' }
    : { kind: 'positions', analyses, amount, seconds: secondsSince(started) }
}

async function readMoves(
  job: ReadingsJob,
  { engine, findModel, threads, device }: Equipment,
  signal: AbortSignal,
): Promise<Outcome> {
  const { network, version, trials } = job
  if (version !== NETWORK_POLICY.version)
    return lacks({ ...NETWORK_POLICY, version, truncation: 0 })
  if (network !== EMBEDDED_ENGINE && !(await findModel(network)))
    return declined(message('declined.model', { model: network }))
  const started = performance.now()
  const readings: Reading[] = []
  const onRead = (place: number, reading: Reading): void => void (readings[place] = reading)
  const position = trialPositionFromWire(job)
  await engine.runReadings({ position, network, trials, threads, device, onRead }, signal)
  if (signal.aborted) return { kind: 'returned' }
  const amount = trials.reduce((sum, { index }) => sum + visitsOfTrial(index), 0)
  return { kind: 'readings', readings, amount, seconds: secondsSince(started) }
}

function carryOut(job: QueueJob, equipment: Equipment, signal: AbortSignal): Promise<Outcome> {
  switch (job.kind) {
    case 'trials':
      return playTrials(job, equipment, signal)
    case 'positions':
      return searchPositions(job, equipment, signal)
    case 'readings':
      return readMoves(job, equipment, signal)
  }
}

/** Never throws: whatever is wrong with a job is the reason to decline it. */
export async function runQueueJob(
  data: unknown,
  equipment: Equipment,
  signal: AbortSignal,
): Promise<Outcome> {
  if (!z.object({ format: z.literal(JOB_FORMAT) }).safeParse(data).success)
    return declined(message('declined.format', { version: VERSION }))
  const { data: job, error } = queueJobSchema.safeParse(data)
  if (!job)
    return declined(
      message('declined.malformed', { field: String(error.issues[0]?.path.join('.')) }),
    )
  return carryOut(job, equipment, signal).catch((failure: unknown) => declined(errorWords(failure)))
}
