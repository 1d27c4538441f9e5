// A GTP engine that misbehaves at its first move or board size, in the way that its argument names.
import { createInterface } from 'node:readline'

const fault = process.argv[2]
for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'quit') break
  if (fault === 'reload' && line.startsWith('boardsize')) continue
  if (!line.startsWith('genmove')) process.stdout.write('=\n\n')
  else if (fault === 'crash') process.exit(3)
  else if (fault === 'illegal') process.stdout.write('= A1\n\n')
  else if (fault === 'flood') process.stdout.write('x'.repeat(1 << 22))
}
