import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { type AnalysisOrder, analyse, prepareSearch } from '#core/analysis/analyse'
import { searchedBy } from '#core/engine/descriptor'
import type { Engine } from '#core/engine/engine'
import { kataGoRules, komiForArea } from '#core/external/katago-rules'
import { playMoves } from '#core/record/edits'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { savedAnalyses } from '#core/results/analyses'
import { gradeMove } from '#core/review/grade-move'
import { policyNamed } from '#core/trial/policy'
import { withTrials } from '#core/trial/runner'
import { EMPTY_TALLY } from '#core/trial/tally'
import type { LaunchedEngine } from '#core/workbench/engine-roster'
import { launchEngine } from '../../../src-main/external/launch-engine'
import { SETTINGS, atEnd, game, gameOf, move } from '../../support/games'
import {
  KATAGO_FOLDER,
  KATAGO_NAME,
  KATAGO_NETWORK,
  LACKS_KATAGO,
  WHY_NO_KATAGO,
  kataGoCommand,
} from '../../support/katago'
import { GNU_GO, YOMI, makeFolder, nodeCommand, yomi, yomiJson } from '../../support/programs'
import { engine as builtIn } from '../../support/rollouts'
import { scratch } from '../../support/scratch'

/** Black has the whole top of the board, and White to play is far behind. */
const BLACK_AHEAD = '(;SZ[9]KM[0.5]RU[Chinese]AB[cc][gc][ee][ce][ge]AW[cg]PL[W])'

async function search(engine: Engine, tree: GameTree, job: Partial<AnalysisOrder> = {}) {
  const holder = { tree }
  const opened = engine.openSearch('foreground')
  const full = { node: Line.main(tree).end, settings: SETTINGS, visits: 12, ...job }
  return {
    ...(await analyse(opened, holder, full).finally(() => opened.close())),
    tree: holder.tree,
  }
}

const situationOf = (tree: GameTree) =>
  prepareSearch(builtIn, { tree }, { node: Line.main(tree).end, settings: SETTINGS }).request

const YOMI_GTP = nodeCommand(YOMI, 'gtp --threads 1')

const ENGINES = [
  ['katago', (config: string) => kataGoCommand('analysis', config), KATAGO_NAME],
  ['kata-analyze', (config: string) => kataGoCommand('gtp', config), KATAGO_NAME],
  [
    'lz-analyze',
    () => `sh -c '"$@" | grep --line-buffered -v ^kata-' - ${YOMI_GTP}`,
    expect.stringMatching(/^gtp\/Yomi-.*\/leads-estimated$/),
  ],
  ['kata-analyze', () => YOMI_GTP, expect.stringMatching(/^gtp\/Yomi-[\d.]+$/)],
] as const

describe.for(ENGINES)('an engine that speaks %s', ([protocol, commandWith, name]) => {
  const isMissing = LACKS_KATAGO && name === KATAGO_NAME
  const it = (title: string, run: (engine: Engine) => Promise<void>) =>
    test(title, async ({ skip }) => {
      skip(isMissing, WHY_NO_KATAGO)
      await run(await launched!.ready)
    })
  const [path, remove] = makeFolder()
  let launched: LaunchedEngine | undefined
  beforeAll(
    () => void (isMissing || (launched = launchEngine(commandWith(path('config')), builtIn))),
  )
  afterAll(async () => {
    await launched?.program.kill()
    remove()
  })

  it("gives figures, ownership and a tree from Black's side, whoever is to play", async (engine) => {
    expect(engine).toMatchObject({ speaker: { protocol, name } })
    for (const toPlay of ['W', 'B']) {
      const found = await search(engine, game(BLACK_AHEAD.replace('PL[W]', `PL[${toPlay}]`)))
      expect(found.candidates[0].blackWinRate).toBeGreaterThan(0.7)
      expect(found.candidates[0].blackLead).toBeGreaterThan(1)
      expect(found.ownership).toHaveLength(81)
      expect(found.ownership[13]).toBeGreaterThan(0.3)
      expect(found.branches.every(({ parent }, i) => parent < i)).toBe(true)
    }
  })

  it('keeps to a restriction, and gives the played move a figure', async (engine) => {
    const firstMoves = [move('A1'), move('B2')]
    const { candidates } = await search(engine, gameOf('E5'), { firstMoves })
    expect(firstMoves).toEqual(
      expect.arrayContaining([candidates[0].move, candidates.at(-1)!.move]),
    )
    const played = await search(engine, gameOf('E5 J1'), { node: Line.main(gameOf('E5')).end })
    expect(played.candidates.map((each) => each.move)).toContain(move('J1'))
  })

  it('gives the played move a figure after the position was analysed without it', async (engine) => {
    const { tree } = await search(engine, gameOf('E5'), { visits: 40 })
    const node = Line.main(tree).end
    const holder = { tree: playMoves(tree, node, [move('J1')])[0] }
    await gradeMove(
      engine,
      holder,
      Line.main(holder.tree).end,
      SETTINGS,
      new AbortController().signal,
    )
    const [{ analysis }] = savedAnalyses(holder.tree.node(node), atEnd(tree).position())
    expect(analysis.candidates.map((each) => each.move)).toContain(move('J1'))
  })

  it("saves beside the built-in engine's analysis, and never loses a deeper one", async (engine) => {
    const first = await search(engine, (await search(builtIn, gameOf('C3'), { visits: 500 })).tree)
    const again = await search(engine, first.tree, { visits: 3 })
    expect(again.tree).toBe(first.tree)
    const saved = savedAnalyses(
      again.tree.node(Line.main(again.tree).end),
      atEnd(again.tree).position(),
    )
    expect(saved.map(({ analysis }) => [analysis.engine, analysis.visits])).toEqual([
      [name, first.visits],
      ['yomi/tactical', 500],
    ])
  })

  it('finishes a batch while the live search goes on', async (engine) => {
    const live = engine.openSearch('foreground')
    onTestFinished(() => live.close())
    await live.setPosition(situationOf(game(BLACK_AHEAD)))
    await live.run(1e7, 1)
    const onDone = vi.fn()
    await engine.runBatch(
      [{ request: situationOf(gameOf('', undefined, 50)), visits: 4, onDone }],
      1,
    )
    expect(onDone.mock.calls[0][0].candidates[0].blackWinRate).toBeLessThan(0.3)
    await expect
      .poll(async () => (await live.run(1e7, 50)).candidates[0]?.blackWinRate, { timeout: 20_000 })
      .toBeGreaterThan(0.7)
  })

  it('plays truncated trials', async (engine) => {
    const policy = searchedBy(engine.describe(SETTINGS), policyNamed('search:2', 2)!)
    const position = { ...atEnd(game(BLACK_AHEAD)).position() }
    const request = {
      position,
      policy,
      move: move('A1'),
      seed: 1,
      firstIndex: 0,
      count: 6,
      threads: 1,
    }
    const trials = (await engine.runTrials({ ...request, device: 'cpu' }))!
    expect(withTrials(EMPTY_TALLY, trials).score / 6).toBeGreaterThan(10)
  })
})

test('KataGo gets the true komi under territory rules, and handicap points once', () => {
  const rulesOf = (sgf: string) => kataGoRules(situationOf(game(sgf)))
  expect(rulesOf('(;SZ[9]RU[Japanese]KM[6.5];B[ba];W[aa];B[ab];W[];B[ee])')).toMatchObject({
    komi: 6.5,
    rules: { scoring: 'TERRITORY', ko: 'SIMPLE' },
  })
  // An engine that counts area is owed a point for each extra stone, and half of the next.
  expect(komiForArea(situationOf(game('(;SZ[9]RU[Japanese]KM[6.5];B[ee])')))).toBe(7)
  expect(komiForArea(situationOf(game('(;SZ[9]RU[Japanese]KM[6.5];B[ee];W[])')))).toBe(8)
  // Set-up stones start a new history, so Black's prisoner goes into the komi.
  expect(rulesOf('(;SZ[9]RU[Japanese]KM[6.5];B[ba];W[aa];B[ab];AW[gg];W[cc])').komi).toBe(5.5)
  expect(rulesOf('(;SZ[9]RU[jp]KM[0.5]HA[2]AB[cc][gg])').komi).toBe(0.5)
  expect(rulesOf('(;SZ[9]RU[Chinese]KM[0.5]HA[2]AB[cc][gg])')).toMatchObject({
    komi: 2.5,
    rules: { scoring: 'AREA', whiteHandicapBonus: '0' },
  })
})

test("GNU Go plays from a set-up position, and says that it can't analyse", async () => {
  const { program, ready } = launchEngine(`${GNU_GO} --mode gtp --level 1`, builtIn)
  onTestFinished(() => program.kill())
  const engine = await ready
  const inAtari = game('(;SZ[9]AB[aa:ga][ac:hc]AW[ab:gb]PL[B])')
  expect(await engine.askMove(situationOf(inAtari), 1, new AbortController().signal)).toBe(
    move('H8'),
  )
  expect(() => engine.openSearch('foreground')).toThrow("can be played against, but can't analyse")
})

test('from nothing to a KataGo review, a rollout and exports', async ({ skip }) => {
  skip(LACKS_KATAGO, WHY_NO_KATAGO)
  const path = scratch()
  vi.stubEnv('XDG_CONFIG_HOME', path('settings'))
  vi.stubEnv('PATH', KATAGO_FOLDER + delimiter + process.env.PATH)
  onTestFinished(() => void vi.unstubAllEnvs())
  const file = path('game.sgf')
  writeFileSync(file, '(;SZ[9]KM[6.5]RU[Japanese];B[ee];W[aa];B[ec])')

  const broken = await yomi('engines', 'katago', '--network', file)
  expect(broken).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/game\.sgf[^]*Check the network/),
  })
  expect((await yomi('engines', 'katago', '--network', KATAGO_NETWORK)).stdout).toContain(
    `${KATAGO_NAME} works`,
  )

  await yomiJson('review', file, '--playouts', '50', '-o', file)
  const withKataGo = ['--engine', 'katago', '-o', file]
  const [{ moves }] = (await yomiJson('review', file, '--playouts', '8', ...withKataGo)).games
  expect(moves[1]).toMatchObject({ move: 'A9', source: KATAGO_NAME })
  expect(moves[1].pointsLost).toBeGreaterThan(3)
  for (const [flags, source] of [
    [[], KATAGO_NAME],
    [['--analysis', 'yomi'], 'yomi/network-1'],
  ] as const) {
    await yomiJson('export', file, ...flags, '-o', path('out.json'))
    const rows: { source: string }[] = JSON.parse(readFileSync(path('out.json'), 'utf8')).moves
    expect(rows.map((row) => row.source)).toEqual([source, source, source])
  }

  await yomiJson(
    'rollout',
    file,
    '--position',
    '--policy',
    'search:2',
    '--truncate',
    '3',
    '--trials',
    '2',
    ...withKataGo,
  )
  expect(await yomi('rollout', file, '--trials', '5')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`played by ${KATAGO_NAME} can be extended only`),
  })
  expect((await yomiJson('rollout', file, '--trials', '5', ...withKataGo)).rollouts).toMatchObject([
    { policy: 'search:2', engine: KATAGO_NAME, repeatable: false, trials: 5, trialsRun: 3 },
  ])
})
