import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { UserError } from '#core/errors'
import { PASS, allPoints } from '#core/go/coordinates'
import { gamesOf } from '#core/library/statistics'
import { deckOf } from '#core/practice/deck'
import { afterAnswer } from '#core/practice/schedule'
import type { Workbench } from '#core/workbench/workbench'
import { mistakeExercise } from '#core/workbench/mistake-exercise'
import { fakeWorkbench } from '../../support/fake-host'
import { NINE, move } from '../../support/games'
import { confirmed, libraryOf, named } from '../../support/library'

type Command = Parameters<Workbench['run']>[0]

const GAME = confirmed(named({ PB: 'Orla' }), { 13: ['A2', 20], 7: ['A8', 10] })
const DRILLS = deckOf(gamesOf(libraryOf({ 'a.sgf': GAME }), 'Orla'), {}, new Date()).fresh

const play = fc
  .constantFrom(PASS, PASS, ...allPoints(NINE).slice(0, 9))
  .map((each): Command => ({ type: 'play', moves: [each] }))
const other = fc.constantFrom<Command>(
  ...(['undo', 'redo', 'delete-node', 'promote', 'switch-turn', 'stop-everything'] as const).map(
    (type) => ({ type }),
  ),
  ...(['toggle-opponent', 'toggle-counting', 'engine-move', 'guess'] as const).map((type) => ({
    type,
  })),
  ...(['resign', 'go-on', 'try-again', 'reveal'] as const).map(
    (action) => ({ type: 'sitting', action }) as const,
  ),
  ...[-2, -1, 1].map((count) => ({ type: 'step', count }) as const),
)
const steps = fc.array(fc.tuple(fc.oneof(play, other), fc.constantFrom(0, 1, 3, 30)), {
  maxLength: 14,
  size: 'max',
})

test('whatever the user does in a sitting, nothing breaks and no engine stays at work', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('game', 'drill', 'guess'), steps, async (kind, commands) => {
      const { engine, workbench, run, view } = fakeWorkbench({ teaches: true, secondsPerMove: 0.1 })
      const bugs: unknown[] = []
      const { explain } = workbench.host
      workbench.host.explain = (error) => (
        error instanceof UserError || bugs.push(error),
        explain(error)
      )
      const work = async (rounds: number) => {
        for (let i = 0; i < rounds; i++) await engine.work().then(() => vi.advanceTimersByTime(100))
      }
      engine.favourite = move('A5')
      workbench.open({ games: [GAME] })
      if (kind === 'guess') run({ type: 'guess' })
      else if (kind === 'game')
        run({ type: 'new-game', size: NINE, handicap: 0, komi: 7, rules: 'Chinese', playsAs: 'B' })
      else
        workbench.drill(
          DRILLS.map((each) =>
            mistakeExercise(each, {
              gameOf: async () => GAME,
              record: async (_drill, outcome) => afterAnswer(undefined, outcome, new Date()),
            }),
          ),
        )
      for (const [command, rounds] of commands) {
        try {
          run(command)
        } catch (error) {
          workbench.host.explain(error)
        }
        await work(rounds)
        view()
      }
      await work(80)
      expect(JSON.stringify(view().sitting ?? {})).not.toMatch(/"(thinking|weighing|loading)"/)
      const stopped = workbench.work.stop()
      await work(3)
      await stopped
      expect(bugs).toEqual([])
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
  )
})
