// A script written for the release's command line keeps working.
import { describe, expect, test } from 'vitest'
import { currentYomi } from './current'
import { releasedJson } from './installation'
import {
  type Facts,
  type Outcome,
  type Probe,
  breaks,
  factsOfHelp,
  factsOfJson,
  outcomeOf,
} from './surface'

describe('flags keep their short forms, choices and defaults', () => {
  test.each(Object.entries(releasedJson<Record<string, Facts>>('flags.json')))(
    'yomi %s',
    async (command, released) => {
      const { stdout } = await currentYomi().run(`${command} --help`)
      expect(breaks(released, factsOfHelp(stdout))).toEqual([])
    },
  )
})

/**
 * What the release gave wrongly. It played Japanese games by area, under a stand-in komi, and graded
 * losses that are within the embedded network's errors.
 */
const CORRECTED: Partial<Record<string, string[]>> = {
  'rollout records/plain.sgf --moves C4,A1,pass --trials 2000 --seed 1 --stop-confidence 0.99 --json':
    ['rollouts[].policyVersion has lost: value 1', 'rollouts[].trials has lost: value 320'],
  'export records/reviewed.sgf -o moves.csv': [
    'grade has lost: value inaccuracy',
    'grade has lost: value mistake',
  ],
  'export records/reviewed.sgf -o moves.json': [
    'moves[].grade has lost: value inaccuracy',
    'moves[].grade has lost: value mistake',
  ],
}

describe('commands keep their exit codes and fields', () => {
  const outcomes = releasedJson<(Probe & Outcome)[]>('outcomes.json')
  test.for(outcomes.map((each) => [each.command, each] as const))(
    'yomi %s',
    async ([, released], { skip }) => {
      skip(released.isSlow === true && !process.env.SLOW_TESTS, 'takes a minute: set SLOW_TESTS=1')
      const { code, fields } = await outcomeOf(currentYomi(), released)
      expect(code).toBe(released.code)
      expect(breaks(released.fields, fields)).toEqual(CORRECTED[released.command] ?? [])
    },
  )
})

describe('the comparison', () => {
  const move = { move: 'D4', lead: 1.5, grade: 'big mistake' }
  const factsOf = (...moves: object[]) => factsOfJson({ moves }, ['moves[].grade'])

  test.each([
    [{ move: 'D4', grade: 'big mistake' }, 'moves[].lead is gone'],
    [{ ...move, lead: '1.5' }, 'moves[].lead has a new type: string'],
    [{ ...move, move: null }, 'moves[].move has a new type: null'],
    [{ ...move, grade: 'big-mistake' }, 'moves[].grade has lost: value big mistake'],
  ])('refuses %j', (changed, complaint) => {
    expect(breaks(factsOf(move), factsOf(changed))).toContain(complaint)
  })

  const help = `Options:
  -o, --output <file>  save it
  --device <device>    where to play (choices: "auto",
                       "cpu", default: "auto")`

  test.each([
    ['--output', '--out', '--output is gone'],
    ['-o, ', '', '--output has lost: short -o'],
    [' <file>', '', '--output has lost: takes a value'],
    ['"cpu"', '"host"', '--device has lost: choice cpu'],
    ['default: "auto"', 'default: "cpu"', '--device has lost: default auto'],
  ])('refuses a help with %j changed to %j', (from, to, complaint) => {
    expect(breaks(factsOfHelp(help), factsOfHelp(help.replace(from, to)))).toEqual([complaint])
  })

  test('allows more fields, values, flags and choices', () => {
    expect(
      breaks(factsOf(move), factsOf({ ...move, visits: 9 }, { ...move, grade: 'brilliant' })),
    ).toEqual([])
    const longer = `${help.replace('"cpu"', '"cpu", "metal"')}\n  --line <path>  a variation`
    expect(breaks(factsOfHelp(help), factsOfHelp(longer))).toEqual([])
  })
})
