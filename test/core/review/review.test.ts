import { writeFileSync } from 'node:fs'
import sabaki from '@sabaki/sgf'
import { parse as parseCsv } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { annotate } from '#core/export/annotated-sgf'
import type { ExportFormat } from '#core/export/formats'
import { moveRows } from '#core/export/move-rows'
import { writeSgf } from '#core/formats/sgf-writer'
import { setComment, setGameInfo } from '#core/record/edits'
import { gameInfo } from '#core/record/game-info'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { assessLine } from '#core/review/assessment'
import { judge } from '#core/review/judgement'
import { ReviewRun, type ReviewScope } from '#core/review/review-run'
import { exportContent } from '../../../src-main/export/export-content'
import { NINE, SETTINGS, atEnd, game, gameOf, move } from '../../support/games'
import { GNU_GO, withGtp } from '../../support/programs'
import { engine } from '../../support/rollouts'
import { scratch } from '../../support/scratch'

/** An ordinary opening, with a blunder in the corner planted at moves 5 and 8. */
const PLANTED = gameOf('E5 C5 E7 E3 A1 G4 G6 J9 F4 F3 D4 D3 C4')
const HOSTILE = '=1+1 <script>alert("x")</script> ]\\ & \u0001'

async function review(tree: GameTree, scope: ReviewScope, threads = 2) {
  const holder = { tree }
  const plan = { line: Line.main(tree), scope, settings: { ...SETTINGS, threads } }
  const run = new ReviewRun(engine, holder, { ...plan, device: 'auto' })
  return { visitsRun: await run.run(undefined, () => undefined), tree: holder.tree }
}

const reviewed = (await review(PLANTED, { visits: 4000, confirmTrials: 2000 })).tree

test('a review finds the planted blunders, as the worst moves of the game', () => {
  const worst = moveRows(reviewed, Line.main(reviewed), 'yomi')
    .sort((a, b) => b.pointsLost! - a.pointsLost!)
    .slice(0, 2)
  expect(worst.map(({ number }) => number).sort()).toEqual([5, 8])
  for (const { grade } of worst) expect(grade).toMatch(/blunder|big mistake/)
})

test("the played move is searched as thoroughly as the engine's choice", () => {
  for (const { judgement } of assessLine(reviewed, Line.main(reviewed), 'yomi').slice(1)) {
    expect(judgement!.played.visits).toBeGreaterThan(0.95 * judgement!.best.visits)
  }
})

test('a second review does only what is missing', async () => {
  const part = await review(PLANTED, { visits: 400, color: 'W', from: 3, to: 8 })
  expect(
    moveRows(part.tree, Line.main(part.tree), 'yomi').flatMap(({ number, bestMove }) =>
      bestMove ? [number] : [],
    ),
  ).toEqual([4, 6, 8])
  const whole = await review(game(writeSgf([part.tree])), { visits: 400 })
  expect(whole.visitsRun).toBeLessThan((await review(PLANTED, { visits: 400 })).visitsRun)
  expect((await review(whole.tree, { visits: 400 })).visitsRun).toBe(0)
  expect((await review(whole.tree, { visits: 500 })).visitsRun).toBeGreaterThan(0)
})

test('a review is the same on any number of threads', async () => {
  expect(writeSgf([(await review(PLANTED, { visits: 300 }, 3)).tree])).toBe(
    writeSgf([(await review(PLANTED, { visits: 300 }, 1)).tree]),
  )
})

test('a loss within the noise is not called a mistake', () => {
  const gradeWith = (visits: number) => {
    const candidate = (vertex: string, blackLead: number) => ({
      move: move(vertex),
      pv: [],
      visits,
      blackWinRate: 0.5,
      blackLead,
    })
    const analysis = {
      engine: 'yomi/tactical',
      visits: 0,
      nextIndex: 0,
      branches: [],
      candidates: [candidate('E5', 4), candidate('A1', 0)],
    }
    return judge(analysis, 'B', move('A1'), NINE)?.grade
  }
  expect([gradeWith(50), gradeWith(5000)]).toEqual([undefined, 'mistake'])
})

test("other programs' figures are shown from Black's side, with their source", () => {
  const tree = game(
    '(;SZ[9];B[aa]SBKV[61.5]SBKS[2.5];W[bb]SBKV[40]OGSC[-1];B[cc]LZ[0.7.2 70.0 1.2k\nmove D4 visits 9 winrate 3000 scoreMean -4.5 pv D4])',
  )
  expect(
    moveRows(tree, Line.main(tree), 'yomi').map(({ source, blackWinRate, blackLead }) => [
      source,
      blackWinRate,
      blackLead,
    ]),
  ).toEqual([
    ['Sabaki', 0.615, 2.5],
    ['Ogatak', 0.4, -1],
    ['Lizzie', 0.7, 4.5],
  ])
})

describe('exports', () => {
  const blunder = Line.main(reviewed).nodeAfter(reviewed, 5)
  const tree = setGameInfo(setComment(reviewed, blunder, HOSTILE), {
    ...gameInfo(reviewed),
    black: HOSTILE,
  })
  const exported = async (format: ExportFormat) =>
    exportContent(format, {
      games: [tree],
      tree,
      line: Line.main(tree),
      node: blunder,
      from: 2,
      resumable: false,
      family: 'yomi',
    })
  const sgf = writeSgf([annotate(tree, { resumable: false, family: 'yomi' })])

  test('SGF has comments, marks and branches that @sabaki/sgf reads', () => {
    let [node] = sabaki.parse(sgf)
    for (let i = 0; i < 4; i++) node = node.children[0]
    expect(node.data).toMatchObject({
      LB: expect.arrayContaining([expect.stringMatching(/:A$/)]),
      SBKV: [expect.any(String)],
      SBKS: [expect.any(String)],
      OGSC: [expect.any(String)],
    })
    expect(node.data.C[0]).toMatch(
      /A1\)?: Black wins [\d.]+% ± [\d.]+%, .* trials \(tactical v1, seed 0\)/,
    )
    expect(node.children).toHaveLength(2)
    expect(node.children[0].data.BM).toEqual(['2'])
    expect(node.children[0].data.C[0]).toContain(`${HOSTILE}\n\n--- Yomi ---\nA1 is a`)
    expect(sgf).not.toMatch(/YM[AR]\[/)
  })

  test('GNU Go reads the same game from it', async () => {
    const path = scratch()('annotated.sgf')
    writeFileSync(path, sgf)
    await withGtp(`${GNU_GO} --mode gtp`, async (ask) => {
      expect(await ask(`loadsgf ${path}`)).toBe('white')
      expect((await ask('list_stones black')).split(' ')).toHaveLength(
        atEnd(tree).position().black.length,
      )
    })
  })

  test('annotating again replaces the notes, and drops names with digits', () => {
    const once = writeSgf([annotate(tree, { resumable: true, family: 'yomi' })])
    const twice = writeSgf([
      annotate(game(once.replace(';B[ee]', ';B[ee]LZ2[x]')), { resumable: true, family: 'yomi' }),
    ])
    expect(twice.split('\n').map((line) => [...line].sort().join(''))).toEqual(
      once.split('\n').map((line) => [...line].sort().join('')),
    )
  })

  test('CSV has a row per move, and no cell that a spreadsheet would run', async () => {
    const rows: Record<string, string>[] = parseCsv((await exported('csv')) as string, {
      columns: true,
      bom: true,
    })
    expect(rows).toHaveLength(13)
    expect(rows[4]).toMatchObject({
      move: 'A1',
      comment: `'${HOSTILE}`,
      blackLead: expect.stringMatching(/^-\d/),
    })
  })

  test('JSON has the same rows, untouched', async () => {
    expect(JSON.parse((await exported('json')) as string).moves[4]).toMatchObject({
      move: 'A1',
      comment: HOSTILE,
    })
  })

  test('the report holds names and comments as text, and refers to nothing outside it', async () => {
    const html = (await exported('html')) as string
    expect(html).toContain('&#60;script&#62;')
    expect(html).toMatch(/Move 5, Black.*Black wins \(95%\)/s)
    expect(html).not.toMatch(/<script|src=|href=/)
  })

  test('a figure is SVG that another renderer can turn into a PNG', async () => {
    expect(Buffer.from((await exported('png')) as Uint8Array).toString('latin1', 1, 4)).toBe('PNG')
    expect((await exported('svg')) as string).toMatch(/^<svg xmlns.*>2<\/text>.*>5<\/text>/s)
  })
})
