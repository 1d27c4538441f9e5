import { describe, expect, test } from 'vitest'
import { markupOf } from '#core/drawing/svg'
import { annotate } from '#core/export/annotated-sgf'
import { htmlReport, reportContent } from '#core/export/report/html-report'
import { type LessonOptions, lessonOf } from '#core/export/report/lesson'
import { writeSgf } from '#core/formats/sgf-writer'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { commentOf } from '#core/record/nodes'
import { Replay } from '#core/record/replay'
import { fingerprint } from '#core/results/fingerprint'
import { NETWORK_ROLLOUTS } from '#core/results/network-rollouts'
import { game, move } from '../../support/games'
import { REVIEWER, withReview } from '../../support/reviews'

const TAUGHT = game(`(;SZ[9]KM[7]PB[Ann]PW[Bo]GN[Tuesday <b>class</b>]C[Think of the corners.]
  ;B[ee]CR[ee];W[ce]C[A calm answer.]TR[ee]LB[cc:key point]AR[cc:gg]
  (;B[ec];W[eg](;B[ai]C[Far too low.];W[gf];B[gd];W[ia];B[ff])(;B[gf]C[Block here.](;W[gg])(;W[dd]SQ[ce]C[Or this.])))
  (;B[dg]))`)
const REVIEWED = withReview(TAUGHT, { 5: ['G4 G3 H3', 14], 8: ['C7 B7 B8 C8 D8 D7', 9] })

const report = (options: LessonOptions = {}, tree = REVIEWED) =>
  htmlReport(tree, Line.main(tree), REVIEWER, options)
const texts = (tag: string, html: string) =>
  Array.from(html.matchAll(new RegExp(`<${tag}>([^<]*)<`, 'g')), ([, text]) => text)

describe('a report', () => {
  test("carries the teacher's title, comments, marks and variations", () => {
    const html = report()
    expect(texts('h1', html)).toEqual(['Tuesday &#60;b&#62;class&#60;/b&#62;'])
    expect(texts('h3', html)).toEqual(['After move 2', 'Move 5, Black', 'Move 8, White'])
    expect(texts('blockquote', html)).toEqual([
      'Think of the corners.',
      'A calm answer.',
      'Far too low.',
      '1: Block here.',
      '2: Or this.',
    ])
    expect(texts('figcaption', html).filter((text) => text.startsWith('Variation'))).toHaveLength(3)
    expect(html).toContain('>key point<')
  })

  test("takes the student's mistakes, or the positions that were picked", () => {
    expect(texts('h3', report({ student: 'B' }))).toEqual(['After move 2', 'Move 5, Black'])
    expect(report({ student: 'B' })).not.toContain('<td>White</td>')
    const positions = [6, 7].map((moves) => Line.main(REVIEWED).nodeAfter(REVIEWED, moves))
    expect(texts('h3', report({ positions }))).toEqual(['Move 7, Black', 'Move 8, White'])
  })

  test('as problems gives nothing away before the answers', () => {
    const [front, back] = report({ asProblems: true }).split('<div class="answers">')
    expect(texts('figcaption', front)).toEqual([
      '1. Black to play',
      '2. Black to play',
      '3. White to play',
    ])
    expect(front).not.toMatch(/G4|Far too low|loses/)
    expect(back).toMatch(/Answer 2: Move 5, Black.*Better: G4/)
  })

  test('of more notes than it has room for keeps the key moments, and says what is left out', () => {
    const page = markupOf(reportContent(lessonOf(REVIEWED, Line.main(REVIEWED), REVIEWER), {}, 0))
    expect(texts('h3', page)).toEqual(['Move 5, Black', 'Move 8, White'])
    expect(page).toContain('1 more position is not shown here.')
  })

  test("doesn't take the notes and branches of an earlier export for the teacher's", () => {
    expect(report({}, annotate(REVIEWED, { resumable: true, family: REVIEWER }))).toBe(report())
  })

  test("doesn't call a move a blunder beside a comparison that finds no difference", () => {
    const node = Line.main(REVIEWED).nodeAfter(REVIEWED, 4)
    const rollouts = ['G4', 'A1'].map((vertex, rank) => ({
      fingerprint: fingerprint(Replay.to(REVIEWED, node).position()),
      move: move(vertex),
      network: 'yomi/network-1',
      version: 1,
      seed: 1,
      readings: Array.from({ length: 4 }, () => ({ winRate: 5000, lead: -10 * rank, swing: 50 })),
    }))
    const html = report(
      { positions: [node] },
      NETWORK_ROLLOUTS.withResults(REVIEWED, node, rollouts),
    )
    expect(html).toContain('No real difference between A1 and G4')
    expect(html).not.toMatch(/blunder|Better:/)
  })
})

describe('an annotated record', () => {
  const brief = (tree: GameTree) =>
    annotate(tree, { resumable: false, family: REVIEWER, isBrief: true })
  const notes = (tree: GameTree) =>
    [...tree.lineFrom()].flatMap((node, number) => (commentOf(node).includes('Yomi') ? number : []))

  test('in brief has notes at the key moments alone, and no letters', () => {
    expect(notes(brief(REVIEWED))).toEqual([5, 8])
    expect(writeSgf([brief(REVIEWED)]).match(/LB(\[[^\]]*\])+/g)).toEqual(['LB[cc:key point]'])
    expect(notes(brief(annotate(REVIEWED, { resumable: true, family: REVIEWER })))).toEqual([5, 8])
  })

  test('in brief recommends no move on a handful of visits', () => {
    const glanced = brief(withReview(TAUGHT, { 8: ['F4', 9] }, REVIEWER, 4))
    expect(notes(glanced)).toEqual([])
    expect([...glanced.walk()]).toHaveLength([...TAUGHT.walk()].length)
  })

  test.each([true, false])('keeps the game its longest branch (brief: %s)', (isBrief) => {
    const tree = annotate(REVIEWED, { resumable: false, family: REVIEWER, isBrief })
    const fork = tree.node(Line.main(tree).nodeAfter(tree, 7))
    expect(fork.children.map((child) => [...tree.lineFrom(child)].length)).toEqual([2, 2])
  })
})
