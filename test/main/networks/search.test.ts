// Yomi's search, review and play with a real network of KataGo's.
import { writeFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { type AnalysisOrder, analyse, situationAt } from '#core/analysis/analyse'
import type { Model } from '#core/engine/model'
import { searchSettings } from '#core/engine/settings'
import { writeSgf } from '#core/formats/sgf-writer'
import { PASS } from '#core/go/coordinates'
import { FOR_PLAY, chooseMove } from '#core/play/choose-move'
import { playMoves } from '#core/record/edits'
import type { GameTree } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { savedAnalyses } from '#core/results/analyses'
import { FINISHED, NINE, atEnd, game, gameOf } from '../../support/games'
import { KATAGO_NETWORK, LACKS_KATAGO, WHY_NO_KATAGO } from '../../support/katago'
import { YOMI, nodeCommand, withGtp, yomi, yomiJson } from '../../support/programs'
import { engine } from '../../support/rollouts'
import { scratch } from '../../support/scratch'

describe.skipIf(LACKS_KATAGO)(`with a model (${WHY_NO_KATAGO})`, () => {
  let model: Model
  beforeAll(async () => {
    model = { name: (await engine.models.load(KATAGO_NETWORK)).engine, speed: 15 }
  })

  async function search(tree: GameTree, order: Partial<AnalysisOrder>) {
    const holder = { tree }
    const opened = engine.openSearch('foreground')
    const whole = { node: Line.main(tree).end, settings: searchSettings({}, model), ...order }
    const snapshot = await analyse(opened, holder, whole).finally(() => opened.close())
    return { ...snapshot, best: snapshot.candidates[0], tree: holder.tree }
  }

  test.each([
    ['Chinese', -7.5],
    ['Japanese', 1.5],
  ])(
    'one evaluation, a search and its saved form all count a finished game by %s rules',
    async (rules, result) => {
      const tree = game(`${FINISHED}RU[${rules}])`)
      const { blackLead } = await engine.evaluate(situationAt(atEnd(tree)), model)
      const first = await search(tree, { visits: 60 })
      for (const lead of [blackLead, first.best.blackLead])
        expect(Math.abs(lead - result)).toBeLessThan(4)

      const next = await search(game(writeSgf([first.tree])), { visits: 62 })
      expect(next).toMatchObject({ engine: model.name, visits: 62 })
      const same = next.candidates.find(({ move }) => move === first.best.move)!
      expect(Math.abs(same.blackLead - first.best.blackLead)).toBeLessThan(0.4)
    },
  )

  test("its visits are never added to the embedded network's", async () => {
    const embedded = await search(gameOf('E5'), { visits: 200, settings: searchSettings() })
    const { tree } = await search(embedded.tree, { visits: 20 })
    const saved = savedAnalyses(tree.node(Line.main(tree).end), atEnd(tree).position())
    expect(saved.map(({ analysis }) => [analysis.engine, analysis.visits])).toEqual([
      [model.name, 20],
      ['yomi/network-1', 200],
    ])
  })

  test.each([{ visits: 1 }, { visits: 2 }, { seconds: 0.001 }])(
    'with a budget of %j it still plays a stone',
    async (budget) => {
      const tree = gameOf('E5 C5')
      const snapshot = await search(tree, { ...budget, ...FOR_PLAY })
      expect(snapshot.visits).toBeLessThan(30)
      expect(
        chooseMove(snapshot, atEnd(tree), { mayResign: true, captureAllDead: false }),
      ).toBeGreaterThanOrEqual(0)
    },
  )

  test.each(['Chinese', 'Japanese'])(
    'at few visits it plays a game out under %s rules, and ends it',
    async (rules) => {
      let tree = gameOf('', NINE, 6.5, rules)
      const moves: number[] = []
      while (moves.length < 120 && !(moves.at(-1) === PASS && moves.at(-2) === PASS)) {
        const snapshot = await search(tree, { visits: 12, ...FOR_PLAY })
        const move = chooseMove(snapshot, atEnd(tree), { mayResign: false, captureAllDead: false })
        if (move === 'resign') throw new Error('It may not resign')
        moves.push(move)
        ;[tree] = playMoves(tree, Line.main(tree).end, [move])
      }
      expect(moves.indexOf(PASS)).toBeGreaterThan(20)
      expect(moves.length).toBeLessThan(100)
    },
  )

  test('under territory rules it passes rather than answer a dead invasion at a loss', async () => {
    const tree = game(`${FINISHED}RU[Japanese];W[af])`)
    const snapshot = await search(tree, { visits: 100, ...FOR_PLAY })
    const choose = (captureAllDead: boolean) =>
      chooseMove(snapshot, atEnd(tree), { mayResign: false, captureAllDead })
    expect(choose(false)).toBe(PASS)
    expect(choose(true)).not.toBe(PASS)
  })

  test('yomi evaluate gives a policy over the legal moves, and yomi review goes on from a record', async () => {
    const path = scratch()('game.sgf')
    writeFileSync(path, '(;SZ[7:5]KM[2.5];B[cb];W[ed])')
    const flags = [path, '--model', KATAGO_NETWORK]
    const { policy, ownership } = await yomiJson(
      'evaluate',
      ...flags,
      '--move',
      '1',
      '--symmetry',
      '5',
    )
    expect([policy.length, ownership.length, policy.indexOf(null)]).toEqual([36, 35, 9])
    expect(policy.reduce((sum: number, each: number) => sum + each)).toBeCloseTo(1, 3)

    const review = async () =>
      (await yomiJson('review', ...flags, '--playouts', '16', '-o', path)).games[0]
    expect((await review()).moves).toMatchObject([{ source: model.name }, { source: model.name }])
    expect((await review()).playoutsRun).toBe(0)
    expect(await yomi('analyze', ...flags, '--no-network')).toMatchObject({ code: 2 })
  })

  test('yomi gtp plays the same move with the plain kernel, and refuses one that it lacks', async () => {
    const flags = `gtp --model "${KATAGO_NETWORK}" --playouts 4 --reproducible`
    const moves: string[] = []
    for (const kernel of ['', '--kernel plain'])
      await withGtp(nodeCommand(YOMI, `${flags} ${kernel}`), async (ask) => {
        await ask('boardsize 5')
        await ask('play b c3')
        moves.push(await ask('genmove w'))
      })
    expect(moves).toEqual([expect.stringMatching(/^[A-E][1-5]$/), moves[0]])
    expect(await yomi('gtp', '--kernel', 'mmx')).toMatchObject({
      stderr: expect.stringContaining('plain'),
    })
  })
})
