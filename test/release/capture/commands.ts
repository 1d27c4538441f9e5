// Asks a release for its flags, and runs every command to see what it prints.
import { isDeepStrictEqual } from 'node:util'
import { Cluster, untilSaid } from '../../support/redis'
import type { Installation } from '../installation'
import { type Exchange, type QueuedRun, openClient, openWorker } from '../queue'
import { type Facts, type Probe, factsOfHelp, factsOfJson, outcomeOf } from '../surface'

const PLAYER = '"$YOMI gtp --no-network --playouts 10 --threads 1"'
const GRADED = ['color', 'grade', 'source']

const PROBES: readonly Probe[] = [
  {
    command: 'info records/plain.sgf --json',
    fixed: ['format', 'encoding', 'rules', 'nodes', 'mainLineMoves'],
  },
  { command: 'info damaged.sgf --json' },
  { command: 'convert records/plain.sgf -o converted.sgf --json' },
  {
    command: 'analyze records/score.sgf --move 0 --threads 1 --json',
    fixed: ['engine', 'toPlay', 'playouts'],
  },
  {
    command:
      'rollout records/plain.sgf --moves C4,A1,pass --trials 2000 --seed 1 --stop-confidence 0.99 --json',
    fixed: [
      'rollouts[].policy',
      'rollouts[].policyVersion',
      'rollouts[].moveNumber',
      'rollouts[].ending',
      'rollouts[].trials',
    ],
  },
  {
    command:
      'rollout records/plain.sgf --move 0 --position --trials 2000 --seed 1 --stop-error 0.03 --json',
    fixed: ['rollouts[].ending', 'rollouts[].trials'],
  },
  { command: 'review records/reviewed.sgf missing.sgf --playouts 100 -o reviewed --json' },
  { command: 'export records/reviewed.sgf -o moves.csv', output: 'moves.csv', fixed: GRADED },
  {
    command: 'export records/reviewed.sgf -o moves.json',
    output: 'moves.json',
    fixed: GRADED.map((name) => `moves[].${name}`),
  },
  { command: 'export records/plain.sgf -o plain.json', output: 'plain.json' },
  { command: 'export records/reviewed.sgf -o report.html --json' },
  {
    command: 'solve records/life.sgf --group A18 --first W --json',
    fixed: ['result', 'first', 'move'],
  },
  {
    command: 'solve records/life.sgf --group A18 --first B --json',
    fixed: ['result', 'first', 'move'],
  },
  { command: 'solve records/connection.sgf --connect C8,C6 --json', fixed: ['result'] },
  { command: 'solve records/connection.sgf --connect C8,C6 --first W --json', fixed: ['result'] },
  { command: 'solve records/ko.sgf --group A17 --first W --json', fixed: ['result'] },
  { command: 'solve records/score.sgf --score --json', fixed: ['result', 'blackLead'] },
  { command: 'solve records/plain.sgf --score --time 0.01 --json', fixed: ['result'] },
  { command: 'engines --json', fixed: ['engines[].name', 'engines[].command'] },
  { command: 'gtp', input: 'list_commands\nquit\n' },
  { command: `match --a ${PLAYER} --b ${PLAYER} --games 1 --size 3 --json` },
  { command: 'bench playouts --time 0.02 --peer "echo 1000" --json' },
  { command: 'bench scaling --sizes 9 --modes rollouts --time 0.02 --rounds 1 --threads 1 --json' },
  { command: 'bench suite --time 0.01 --runs 1 --threads 1 --json' },
  { command: 'bench solver --problems 1 --rounds 1 --threads 1 --json', isSlow: true },
  { command: 'devices --json', textOrNull: ['cuda.name', 'cuda.reason'] },
  { command: 'info missing.sgf' },
  { command: 'rollout records/plain.sgf --position' },
]

export async function flagsOf(yomi: Installation, command = ''): Promise<Record<string, Facts>> {
  const facts = factsOfHelp((await yomi.run(`${command} --help`)).stdout)
  const all = { [command]: facts }
  for (const name of facts.commands ?? [])
    if (name !== 'help') Object.assign(all, await flagsOf(yomi, `${command} ${name}`.trim()))
  return all
}

export async function outcomesOf(yomi: Installation) {
  const outcomes = []
  for (const probe of PROBES) {
    const { code, fields } = await outcomeOf(yomi, probe)
    for (const path of probe.textOrNull ?? []) fields[path] = ['null', 'string']
    outcomes.push({ ...probe, code, fields })
  }
  return outcomes
}

/** Relays jobs from the release's commands to its worker on a second server, and notes what passes. */
export async function queueTrafficOf(yomi: Installation) {
  const [near, far] = [await Cluster.start(), await Cluster.start()]
  const worker = yomi.start(`worker --queue ${far.url} --threads 1 --json`)
  await untilSaid(worker, 'is ready')
  const client = await openClient(far.url)
  const exchanges: Exchange[] = []
  const relay = await openWorker(near.url, async (job) => {
    // A worker's own name holds that of its machine.
    const reply = { ...(await client.ask(job)), worker: 'worker-1' }
    if (!exchanges.some((each) => isDeepStrictEqual(each.job, job))) exchanges.push({ job, reply })
    return reply
  })
  const record = async (command: string): Promise<QueuedRun> => {
    await yomi.json(`${command} --queue ${near.url} -o queued.sgf`)
    return { command, exchanges: exchanges.splice(0), saved: yomi.read('queued.sgf') }
  }
  try {
    const runs = {
      // One trial can be cut into jobs in one way only, whatever the timing.
      oneTrial: await record('rollout rollouts/playouts-9-japanese.sgf --move 9 --trials 101'),
      playouts: await record(
        'rollout records/plain.sgf --move 9 --moves G7 --policy light --seed 1 --trials 40',
      ),
      search: await record(
        'rollout records/plain.sgf --move 9 --position --policy search:16 --truncate 4 --seed 1 --trials 4',
      ),
      review: await record('review records/plain.sgf --from 10 --to 10 --playouts 16'),
    }
    worker.child.kill('SIGINT')
    const { code, stdout } = await worker.finished
    return { runs, worker: { code, fields: factsOfJson(JSON.parse(stdout)) } }
  } finally {
    worker.child.kill()
    await Promise.all([relay.close(), client.close()])
    await Promise.all([near.close(), far.close()])
  }
}
