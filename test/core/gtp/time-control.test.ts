import { expect, test } from 'vitest'
import { TimeControl } from '#core/gtp/time-control'

function clockAfter(...lines: string[]) {
  const control = new TimeControl()
  for (const [name, ...args] of lines.map((line) => line.split(' '))) control.commands[name](args)
  return control.clockOf('B')
}

test.each([
  [60, 0, 0],
  [10, 5, 1],
  [3, 1, 1],
  [10, 20, 5],
  [0, 30, 25],
])('never runs out of %i s, then %i s for %i stones', (main, period, stones) => {
  const clock = clockAfter(`time_settings ${main} ${period} ${stones}`)!
  const referee = { main, period, stones }
  for (let moves = 1; moves <= 150; moves++) {
    const seconds = clock.secondsForMove(361 - 2 * moves)
    clock.spend(seconds)
    if (stones > 0) expect(seconds).toBeGreaterThan((0.75 * period) / stones)
    const overtime = Math.max(seconds - referee.main, 0)
    referee.main = Math.max(referee.main - seconds, 0)
    if (overtime === 0) continue
    expect((referee.period -= overtime)).toBeGreaterThan(0)
    if (--referee.stones === 0) Object.assign(referee, { period, stones })
  }
  expect(referee.main).toBeLessThanOrEqual(main / 2)
})

test.each([
  [['time_left b 10 5'], 1.9],
  [['time_left b 600 0'], 5.1],
  [['time_left b 0 0'], undefined],
  [['time_settings 0 1 0', 'time_left b 10 5'], undefined],
  [['kgs-time_settings none', 'time_left b 10 5'], undefined],
  [['kgs-time_settings absolute 600'], 5.1],
  [['kgs-time_settings canadian 0 10 5'], 1.9],
  [['kgs-time_settings byoyomi 60 10 5'], 9.4],
  [['kgs-time_settings byoyomi 60 10 5', 'time_left b 10 4'], 9.4],
  [['kgs-time_settings byoyomi 600 10 0'], 5.1],
])('after %j a move gets %s s', (lines, seconds) => {
  expect(clockAfter(...lines)?.secondsForMove(300)).toEqual(seconds && expect.closeTo(seconds, 1))
})
