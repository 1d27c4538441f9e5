import { getEventListeners } from 'node:events'
import { expect, test } from 'vitest'
import { pause } from '#core/waiting'

test.each(['before', 'during', 'after'])(
  'a pause leaves no listener on a signal that comes %s it',
  async (when) => {
    const stop = new AbortController()
    const signal = AbortSignal.any([stop.signal])
    if (when === 'before') stop.abort()
    const paused = pause(when === 'after' ? 1 : 1e6, signal)
    if (when === 'during') stop.abort()
    await paused
    await pause(1)
    expect(getEventListeners(signal, 'abort')).toEqual([])
  },
)
