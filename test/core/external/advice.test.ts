import { expect, test } from 'vitest'
import { adviceOn } from '#core/external/advice'
import type { Breakdown } from '#core/external/breakdown'
import { EngineFailure } from '#core/external/connection'

test.each<[Breakdown, string[], string]>([
  [{ kind: 'unstartable', detail: 'spawn katago ENOENT' }, [], 'advice.program-name'],
  [{ kind: 'signalled', detail: 'SIGILL' }, [], 'advice.processor'],
  [{ kind: 'silent', seconds: 60 }, [], 'advice.mode'],
  [{ kind: 'silent', seconds: 60 }, ['Tuning OpenCL'], 'advice.tuning'],
  [{ kind: 'exited', code: 1 }, ['OpenCL error at gpu 0'], 'advice.driver'],
  [{ kind: 'flooded' }, [], 'advice.mode'],
  [{ kind: 'exited', code: 1 }, ['Usage: gnugo [-opts]'], 'advice.mode'],
  [{ kind: 'slow', seconds: 5 }, [], 'advice.terminal'],
])('%j, after %j, gets %s', (breakdown, lastWords, key) => {
  expect(adviceOn(new EngineFailure(breakdown, lastWords))).toEqual({ key })
})
