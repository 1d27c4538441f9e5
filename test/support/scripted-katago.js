// Speaks KataGo's analysis protocol, and after some good answers misbehaves as its arguments say:
// FAULT [GOOD_ANSWERS] [PID_FILE].
import { spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

const [fault, goodAnswers = '0', pidFile] = process.argv.slice(2)
const say = (message) => process.stdout.write(`${JSON.stringify(message)}\n`)
const flood = (stream, text) => stream.write(text.repeat(20_000), () => flood(stream, text))

// Neither it nor its child ends when its input closes.
setInterval(() => undefined, 1000)
if (pidFile) writeFileSync(pidFile, `${process.pid} ${spawn('sleep', ['600']).pid}`)

function report({ id, maxVisits, allowMoves }, changes = {}) {
  const move = allowMoves?.[0].moves[0] ?? 'J9'
  const visits = Math.min(maxVisits, 1000)
  const info = { move, order: 0, visits: visits - 1, winrate: 0.6, scoreLead: 2, pv: [move, 'J1'] }
  return { id, isDuringSearch: false, rootInfo: { visits }, moveInfos: [{ ...info, ...changes }] }
}

const FAULTS = {
  crash: () => process.stderr.write('Out of cheese\n', () => process.exit(3)),
  hang: () => undefined,
  flood: () => flood(process.stdout, 'y\n'),
  'endless-line': () => flood(process.stdout, 'y'),
  'log-flood': () => flood(process.stderr, 'busy\n'),
  nonsense: (query) => say(report(query, { winrate: 'high' })),
  'off-board': (query) => say(report(query, { move: 'Z99' })),
  refusal: ({ id }) => say({ id, error: 'Komi is too odd', field: 'komi' }),
  chatter(query) {
    process.stdout.write('\u001b[2J not JSON\n{"broken\n')
    say({ id: query.id, warning: 'Unexpected field' })
    say(report({ ...query, id: 'stale' }, { winrate: 0 }))
    say({ ...report(query, { winrate: 0.1 }), isDuringSearch: true })
    say(report(query))
  },
}

let answered = 0
for await (const line of createInterface({ input: process.stdin })) {
  const query = JSON.parse(line)
  if (query.action === 'query_version') say({ ...query, version: '1.0' })
  else if (query.action) say({ id: query.id, error: 'Unknown action' })
  else if (answered++ < Number(goodAnswers)) say(report(query))
  else FAULTS[fault](query)
}
