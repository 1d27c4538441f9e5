import { readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { LITTERED, SEKI, drawnGame } from '../../support/finished-games'
import { GNU_GO, YOMI, nodeCommand, withGtp, yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

function saved(text: string) {
  const path = scratch()('game.sgf')
  writeFileSync(path, text)
  return path
}

const finished = (header: string, rows = LITTERED) => saved(`${drawnGame(header, rows)};B[];W[])`)
const EMBEDDED = ['--model', 'embedded']

describe('yomi score', () => {
  test('counts as GNU Go does, writes the count, and honours what it wrote', async () => {
    const path = finished('RU[Japanese]KM[6.5]')
    const count = await yomiJson('score', path, ...EMBEDDED, '-o', path)
    expect(count).toMatchObject({
      result: 'W+10.5',
      blackLead: -10.5,
      rules: 'Japanese',
      source: 'proposal',
      black: { territory: 25, stones: 13, prisoners: 5 },
      white: { territory: 30, stones: 12, prisoners: 4 },
    })
    await withGtp(`${GNU_GO} --mode gtp`, async (ask) => {
      await ask(`loadsgf ${path}`)
      expect(await ask('final_score')).toBe(count.result)
      expect((await ask('final_status_list dead')).split(/\s+/).sort()).toEqual(
        count.dead.toSorted(),
      )
    })
    expect(readFileSync(path, 'utf8')).toMatch(/RE\[W\+10.5\].*TB\[.*TW\[/s)
    expect(await yomiJson('score', path)).toMatchObject({
      result: 'W+10.5',
      source: 'marks',
      dead: count.dead,
    })
  })

  test("takes the user's word on a chain, and says when the result is not the record's", async () => {
    const path = finished('RU[Japanese]KM[6.5]RE[W+10.5]')
    const { dead, cautions } = await yomiJson('score', path, ...EMBEDDED, '--alive', 'B4')
    expect(dead).toHaveLength(7)
    expect(cautions.join(' ')).toMatch(/open borders.*another result, W\+10.5/)
    expect(await yomiJson('score', path, ...EMBEDDED, '--rules', 'chinese')).toMatchObject({
      rules: 'Chinese',
      black: { total: 38 },
    })
  })

  test.each([
    [['--dead', 'E5'], 1, 'no stone at E5'],
    [['--dead', 'Z1'], 1, 'Z1'],
    [['--dead', 'B4', '--alive', 'B5'], 1, 'both dead and alive'],
    [['--rules', 'mine'], 2, 'Japanese'],
  ])('refuses %j', async (flags, code, cause) => {
    expect(await yomi('score', finished(''), ...flags)).toMatchObject({
      code,
      stderr: expect.stringContaining(cause),
    })
  })

  test.each([
    ['KM[0.5]', 'B+0.5', 'Japanese rules give B+1.5'],
    ['KM[6.5]', 'W+4.5', 'By area it is W+5.5'],
    ['KM[0.5]RE[B+1.5]', 'B+1.5', 'that of Japanese rules'],
    ['KM[6.5]RE[W+5.5]', 'W+5.5', 'that by area'],
  ])('without rules, counts %s as %s and says why', async (header, result, caution) => {
    expect(await yomiJson('score', finished(header, SEKI), ...EMBEDDED)).toMatchObject({
      result,
      cautions: expect.arrayContaining([expect.stringContaining(caution)]),
    })
  })

  test('counts a board that is too large for the engine by the stones that are named', async () => {
    const path = saved('(;SZ[21]RU[Japanese]KM[0]AB[ka:ku]AW[la:lu][aa])')
    expect(await yomiJson('score', path, '--dead', 'A21')).toMatchObject({ result: 'B+22' })
  })
})

describe('under territory rules', () => {
  const rollOut = async (path: string, flags: string) =>
    (await yomiJson('rollout', path, '--trials', '300', '--seed', '1', ...flags.split(' ')))
      .rollouts

  test('no trial is a draw at a komi of 6.5', async () => {
    const path = saved('(;SZ[5]RU[Japanese]KM[6.5];B[cc];W[])')
    for (const policy of ['light', 'tactical', 'search:8'])
      expect(await rollOut(path, `--position --policy ${policy}`)).toMatchObject([
        { draws: 0, komi: 6.5, policyVersion: 2 },
      ])
  })

  test('a pass is free, and a stone in own territory costs a point', async () => {
    const path = saved(`${drawnGame('RU[Japanese]KM[0.5]', ['.X.XO.O.', 'XXXXOOOO', '.X.XO.OO'])})`)
    expect(await rollOut(path, '--moves pass,A1')).toMatchObject([
      { blackLead: 0.5, blackWinRate: 1, leadStdErr: 0 },
      { blackLead: -0.5, blackWinRate: 0, leadStdErr: 0 },
    ])
  })

  test('a finished board with a seki is analysed as its count', async () => {
    const path = finished('RU[Japanese]KM[2.5]', SEKI)
    for (const flags of [[], ['--no-network']]) {
      const found = await yomiJson(
        'analyze',
        path,
        '--playouts',
        '2000',
        '--threads',
        '1',
        ...flags,
      )
      expect(found.blackWinRate).toBeLessThan(0.05)
      expect(found.blackLead).toBeCloseTo(-0.5, 0)
    }
  })
})

describe('a review grades', () => {
  const gradesOf = async (sgf: string) => {
    const { games } = await yomiJson('review', saved(sgf), '--playouts', '30', '--threads', '1')
    return games[0].moves.map(
      ({ pointsLost }: { pointsLost: unknown }) => typeof pointsLost === 'number',
    )
  }

  test.each([
    ['Japanese', true],
    ['AGA', true],
    ['Chinese', false],
  ])('a board that comes again under %s rules: %s', async (rules, isGraded) => {
    const sent = `(;SZ[7]RU[${rules}]AB[ba][ab]AW[bb][cb][da];B[ca];W[aa];B[ba])`
    expect(await gradesOf(sent)).toEqual([true, true, isGraded])
  })

  test('a move out of turn, and a suicide that the rules allow', async () => {
    expect(await gradesOf('(;SZ[7]RU[NZ]AB[aa]AW[ab][bb]PL[B];W[ca];B[ba];W[dd])')).toEqual([
      true,
      true,
      true,
    ])
  })
})

test('yomi gtp takes rules, and compensates a handicap by them', async () => {
  await withGtp(nodeCommand(YOMI, 'gtp --threads 1'), async (ask) => {
    for (const command of ['boardsize 7', 'komi 0.5', 'fixed_handicap 4']) await ask(command)
    const transcript = [
      ['final_score', 'B+44.5'],
      ['kgs-rules aga', ''],
      ['final_score', 'B+45.5'],
      ['kata-set-rules japanese', ''],
      ['final_score', 'B+44.5'],
      ['kata-set-rules {"scoring": "AREA", "suicide": true}', ''],
      ['final_score', 'B+48.5'],
      ['kata-set-rule tax ALL', ''],
      ['final_score', 'B+46.5'],
      ['kata-set-rule tax SOME', '? unknown rules'],
      ['kgs-rules', '? syntax error'],
      ['clear_board', ''],
      ['kata-get-rules', expect.stringMatching(/"tax":"ALL".*"suicide":true/)],
      [`loadsgf ${finished('RU[Japanese]', SEKI)}`, 'black'],
      ['final_status_list seki', 'D7 D6 B7 F7 A6 B6 C6 E6 F6 G6'],
    ]
    for (const [command, answer] of transcript)
      expect([command, await ask(command)]).toEqual([command, answer])
  })
})
