import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { splitCommand } from '#core/external/command-line'
import { type GameResult, standingsOf } from '#core/match/standings'
import { CORNER_AT_STAKE, FINISHED } from '../../support/games'
import { GNU_GO, SUPPORT, YOMI, nodeCommand, withGtp, yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const ENGINE = nodeCommand(YOMI, 'gtp --playouts 1500 --threads 1 --seed 1')

describe('yomi gtp', () => {
  test('answers as the protocol says', async () => {
    await withGtp(ENGINE, async (ask) => {
      const transcript = [
        ['protocol_version', '2'],
        ['known_command undo # a comment', 'true'],
        ['constructor', '? unknown command'],
        ['boardsize 25', '? unacceptable size'],
        ['boardsize 9', ''],
        ['komi x', '? syntax error'],
        ['undo', '? cannot undo'],
        ['fixed_handicap 10', '? invalid number of stones'],
        ['fixed_handicap 2', 'G7 C3'],
        ['fixed_handicap 2', '? board not empty'],
        ['play w c3', '? illegal move'],
        ['play b e5', ''],
        ['play B D5', ''],
        ['undo', ''],
        ['play white d5', ''],
        ['time_settings 0 1 1', ''],
        ['time_left b 1 1', ''],
        ['kgs-time_settings hourglass 5', '? syntax error'],
        ['kgs-time_settings byoyomi 0 1 3', ''],
        ['loadsgf /no/such/file', expect.stringContaining('? cannot load file')],
        ['genmove b', expect.stringMatching(/^[A-J][1-9]$/)],
      ]
      for (const [command, answer] of transcript)
        expect([command, await ask(command)]).toEqual([command, answer])
    })
  })

  test('finds the dead stones of a finished game, scores it and passes', async () => {
    const path = scratch()('finished.sgf')
    writeFileSync(path, `${FINISHED};W[])`)
    await withGtp(ENGINE, async (ask) => {
      expect(await ask(`loadsgf ${path}`)).toBe('black')
      expect(await ask('final_status_list dead')).toBe('A4')
      expect(await ask('final_score')).toBe('W+7.5')
      expect(await ask('genmove b')).toBe('resign')
      await ask('komi -20')
      expect(await ask('genmove b')).toBe('pass')
      await ask('undo')
      expect(await ask('kgs-genmove_cleanup b')).toMatch(/^[AB]\d$/)
    })
  })

  test.each([100, -100])('still plays for points at a komi of %i', async (komi) => {
    const path = scratch()('corner.sgf')
    writeFileSync(path, CORNER_AT_STAKE)
    await withGtp(`${ENGINE} --no-resign`, async (ask) => {
      await ask(`loadsgf ${path}`)
      await ask(`komi ${komi}`)
      expect(await ask('genmove b')).toBe('B1')
    })
  })
})

describe('yomi match', () => {
  const quick = nodeCommand(YOMI, 'gtp --playouts 200 --threads 1')

  test('referees GNU Go, with alternating colours, and resumes from its folder', async () => {
    const folder = scratch()('match')
    const match = (games: string) =>
      yomiJson(
        'match',
        '--a',
        quick,
        '--b',
        `${GNU_GO} --mode gtp --level 1`,
        '--size',
        '7',
        '--games',
        games,
        '-o',
        folder,
      )
    const first = await match('2')
    expect(first).toMatchObject({
      games: 2,
      forfeits: 0,
      results: [{ black: 'a' }, { black: 'b' }],
    })
    expect((await match('3')).results.slice(0, 2)).toEqual(first.results)
    expect(readdirSync(folder)).toEqual([
      'game-0001.sgf',
      'game-0002.sgf',
      'game-0003.sgf',
      'match.json',
    ])
    expect(readFileSync(join(folder, 'game-0002.sgf'), 'utf8')).toMatch(/PB\[.*gnugo.*RE\[[BW]\+/)
    expect(
      await yomi('match', '--a', quick, '--b', quick, '--games', '1', '-o', folder),
    ).toMatchObject({ code: 1, stderr: expect.stringContaining('another match') })
  })

  test('an engine that starts only once leaves that one game standing', async () => {
    const started = scratch()('started')
    const once = `sh -c 'mkdir "$0" && exec "$@"' "${started}" ${nodeCommand(join(SUPPORT, 'faulty-engine.js'), 'crash')}`
    const flags = ['--games', '4', '--size', '5', '--concurrency', '1', '--json']
    const { code, stdout } = await yomi('match', '--a', quick, '--b', once, ...flags)
    expect([code, JSON.parse(stdout).games]).toEqual([1, 1])
  })

  test('an engine that never starts gives no result', async () => {
    const broken = nodeCommand(join(SUPPORT, 'missing-engine.js'))
    expect(await yomi('match', '--a', quick, '--b', broken, '--games', '16')).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /before a game began, engine B ended with code 1.*missing-engine/s,
      ),
    })
  })

  test.each([
    ['crash', 'ended with code 3'],
    ['illegal', 'there is a stone there'],
    ['flood', 'flooded'],
    ['hang', 'took over 3 s'],
  ])('an engine that does "%s" loses that game, and the match goes on', async (fault, reason) => {
    const faulty = nodeCommand(join(SUPPORT, 'faulty-engine.js'), fault)
    const standings = await yomiJson(
      'match',
      '--a',
      quick,
      '--b',
      faulty,
      '--size',
      '5',
      '--games',
      '2',
      '--timeout',
      '3',
    )
    expect(standings).toMatchObject({
      winsA: 2,
      forfeits: 2,
      results: [{ fault: expect.stringContaining(reason) }, {}],
    })
  })

  test('three wins in four is 191 Elo, within an interval that narrows with more games', () => {
    const effort = { a: { moves: 2, seconds: 1 }, b: { moves: 1, seconds: 1 } }
    const results = (games: number) =>
      Array.from({ length: games }, (_, i): GameResult => ({
        number: i + 1,
        black: 'a',
        winner: i % 4 ? 'a' : 'b',
        result: '',
        effort,
      }))
    expect(standingsOf(results(100))).toMatchObject({
      elo: 191,
      eloInterval: [113, 269],
      secondsPerMoveA: 0.5,
    })
    expect(standingsOf(results(4)).eloInterval[0]).toBeLessThan(0)
  })

  test('a command is split without a shell', () => {
    expect(splitCommand(`"my engine" --name='a b' $HOME;ls C:\\go\\x.exe`)).toEqual([
      'my engine',
      '--name=a b',
      '$HOME;ls',
      'C:\\go\\x.exe',
    ])
    expect(() => splitCommand('engine "open')).toThrow('not closed')
  })
})
