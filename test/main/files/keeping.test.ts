// The promise of docs/files.md, under random use of one file by the window, commands and an editor.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UserError } from '#core/errors'
import { writeSgf } from '#core/formats/sgf-writer'
import { pointAt } from '#core/go/coordinates'
import { rolloutJob } from '#core/jobs/rollout-job'
import { addLine, setComment } from '#core/record/edits'
import { gameInfo } from '#core/record/game-info'
import { type GameTree, type NodeId, ROOT } from '#core/record/game-tree'
import { Line } from '#core/record/line'
import { commentOf } from '#core/record/nodes'
import { Replay } from '#core/record/replay'
import { ANALYSES } from '#core/results/analyses'
import { ROLLOUTS } from '#core/results/rollouts'
import { keyText } from '#core/results/shelf'
import { NO_STOP_RULES } from '#core/rollout/stop-rules'
import { DEFAULT_POLICY } from '#core/trial/policy'
import type { OpenRecord } from '#core/workbench/open-record'
import type { Workbench } from '#core/workbench/workbench'
import { saveOpenRecord } from '../../../src-main/files/open-record-file'
import { changeSince, openRecordFile } from '../../../src-main/files/record-files'
import { WorkingRecord } from '../../../src-main/files/working-record'
import { FakeEngine, fakeWorkbench, rollOutCommand } from '../../support/fake-host'
import { NINE, SETTINGS, game, move } from '../../support/games'
import { NEVER } from '../../support/rollouts'
import { scratch } from '../../support/scratch'

const GAME = '(;SZ[9]KM[7.5]PB[Orla]PW[Tobin];B[ee];W[cc];B[gc])'
const POINTS = ['A1', 'B2', 'C3', 'J9'].map((vertex) => move(vertex))

/** Every variation, word of a comment, rollout and analysis, by name, with how much there is of it. */
type Holdings = Map<string, number>

function holdingsOf(...games: readonly GameTree[]): Holdings {
  const holdings: Holdings = new Map()
  for (const tree of games) {
    for (const node of tree.walk()) {
      const line = tree
        .pathTo(node.id)
        .map(({ properties }) => properties.B ?? properties.W ?? '')
        .join('>')
      const hold = (what: string, amount = 1) =>
        holdings.set(`${line} ${what}`, Math.max(amount, holdings.get(`${line} ${what}`) ?? 0))
      hold('node')
      for (const word of commentOf(node).match(/\w+/g) ?? []) hold(word)
      for (const { key, result } of ANALYSES.entries(node, NINE))
        hold(`visits ${keyText(key!)}`, result!.analysis.visits)
      for (const { key, result } of ROLLOUTS.entries(node, NINE))
        hold(`trials ${keyText(key!)} ${result!.seed}`, result!.tally.trials)
    }
  }
  return holdings
}

const lostFrom = (before: Holdings, after: Holdings) =>
  [...before].filter(([what, amount]) => (after.get(what) ?? -1) < amount).map(([what]) => what)

class World {
  private words = 0
  private editorsCopy = game(GAME)
  private lastSaved = holdingsOf(game(GAME))

  private constructor(
    private readonly path: (name?: string) => string,
    private readonly fake: ReturnType<typeof fakeWorkbench>,
    private readonly record: OpenRecord,
  ) {}

  static async create() {
    const path = scratch()
    for (const name of ['game.sgf', 'input.sgf']) writeFileSync(path(name), GAME)
    const fake = fakeWorkbench({ rolloutSeed: null })
    return new World(path, fake, fake.workbench.open(await openRecordFile(path('game.sgf'))))
  }

  private get inWindow() {
    return holdingsOf(...this.record.games)
  }

  /** What is set aside counts as kept. */
  private get onDisk() {
    const names = readdirSync(this.path()).filter((name) => name.startsWith('game'))
    return holdingsOf(...names.map((name) => game(readFileSync(this.path(name), 'utf8'))))
  }

  private withWord(tree: GameTree, id: NodeId) {
    return `${commentOf(tree.node(id))} word${this.words++}`
  }

  private nodeOf(tree: GameTree, choice: number) {
    const nodes = [...tree.walk()]
    return nodes[choice % nodes.length].id
  }

  /** Whatever the user adds, and whatever ends meanwhile, the window keeps what it had. */
  private async keepingWindow(act: () => unknown) {
    const before = this.inWindow
    await act()
    expect(lostFrom(before, this.inWindow)).toEqual([])
  }

  private command(...commands: Parameters<Workbench['run']>[0][]) {
    return this.keepingWindow(() => {
      try {
        this.fake.run(...commands)
      } catch (error) {
        // An illegal move is refused.
        if (!(error instanceof UserError)) throw error
      }
    })
  }

  readonly steps = {
    go: (choice: number) =>
      this.command({ type: 'go-to', node: this.nodeOf(this.record.game.tree, choice) }),
    play: (choice: number) =>
      this.command({ type: 'play', moves: [POINTS[choice % POINTS.length]] }),
    comment: () => {
      const { tree, cursor: node } = this.record.game
      return this.command({
        type: 'comment',
        record: this.record.id,
        gameIndex: 0,
        node,
        text: this.withWord(tree, node),
      })
    },
    komi: (choice: number) =>
      this.command({
        type: 'set-info',
        info: { ...gameInfo(this.record.game.tree), komi: (choice % 3) + 5.5 },
      }),
    analyse: () => this.command({ type: 'toggle-analysis' }),
    review: (choice: number) =>
      this.command({ type: 'review', scope: { visits: 1 + (choice % 40) } }),
    rollOut: (choice: number) =>
      this.command(
        { type: 'set-preferences', changes: { rolloutTrials: 1 + (choice % 90) } },
        rollOutCommand('H8'),
      ),
    stop: () => this.command({ type: 'stop-everything' }),
    work: (choice: number) => this.keepingWindow(() => this.fake.engine.work(1 + (choice % 8))),

    /** It takes back edits, but no result of a position that is still there. Redo brings back the rest. */
    undo: async (choice: number) => {
      const before = this.inWindow
      let undone = 0
      for (; undone <= choice % 3 && this.record.game.canUndo; undone++)
        this.fake.run({ type: 'undo' })
      const after = this.inWindow
      const isStillThere = (what: string) => after.has(`${what.split(' ')[0]} node`)
      expect(
        lostFrom(before, after).filter(
          (what) => / (visits|trials) /.test(what) && isStillThere(what),
        ),
      ).toEqual([])
      await this.steps.work(choice)
      if (choice % 2 === 0) return
      for (; undone > 0; undone--) this.fake.run({ type: 'redo' })
      expect(lostFrom(before, this.inWindow)).toEqual([])
    },

    save: async () => {
      const [inWindow, isChanged] = [
        this.inWindow,
        await changeSince(this.path('game.sgf'), this.record.origin!.digest),
      ]
      const news = [...this.onDisk].filter(
        ([what, amount]) => amount > (this.lastSaved.get(what) ?? -1),
      )
      const isSaved = await saveOpenRecord(this.record, this.path('game.sgf'), async (canMerge) =>
        canMerge ? 'merge' : undefined,
      )
      expect(lostFrom(inWindow, this.inWindow)).toEqual([])
      expect(isSaved || Boolean(isChanged)).toBe(true)
      if (!isSaved) return
      expect([...lostFrom(inWindow, this.onDisk), ...lostFrom(new Map(news), this.onDisk)]).toEqual(
        [],
      )
      this.lastSaved = this.onDisk
    },

    /** It may save a copy that it read long ago. */
    editor: (choice: number) => {
      const tree =
        choice % 3 === 0 ? this.editorsCopy : game(readFileSync(this.path('game.sgf'), 'utf8'))
      const node = this.nodeOf(tree, choice)
      const [edited] = addLine(
        [setComment(tree, node, this.withWord(tree, node)), node],
        Replay.to(tree, node).toPlay,
        [pointAt(choice % 9, 3)],
      )
      this.editorsCopy = edited
      writeFileSync(this.path('game.sgf'), writeSgf([edited]))
    },

    /** Two at once, in place or from another input. */
    commands: async (choice: number) => {
      const before = this.onDisk
      const engine = new FakeEngine()
      const made = await Promise.all(
        [choice, choice >> 4].map(async (bits) => {
          const input = this.path(bits % 2 === 0 ? 'game.sgf' : 'input.sgf')
          const record = await WorkingRecord.open(
            input,
            { output: this.path('game.sgf') },
            () => undefined,
          )
          const job = rolloutJob(engine, record, {
            line: Line.main(record.tree),
            node: ROOT,
            choice: { kind: 'moves', moves: [POINTS[bits % POINTS.length]] },
            settings: SETTINGS,
            policy: DEFAULT_POLICY,
            seed: bits % 3,
            earlier: record.earlier[0],
            trials: 1 + (bits % 70),
            rules: NO_STOP_RULES,
            threads: 1,
            device: 'cpu',
          })
          let isDone = false
          const work = () =>
            job({ signal: NEVER, report: () => undefined }).finally(() => (isDone = true))
          await Promise.all([record.savingDuring(work), engine.workUntil(() => isDone)])
          return record.tree
        }),
      )
      expect([
        ...lostFrom(before, this.onDisk),
        ...lostFrom(holdingsOf(...made), this.onDisk),
      ]).toEqual([])
    },
  }
}

const STEPS =
  'go play comment komi analyse review rollOut stop work work undo save save editor commands'.split(
    ' ',
  )

test('no comment, variation, trial or visit is ever lost', { timeout: 0 }, async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(9999)), { minLength: 20, maxLength: 50 }),
      async (steps) => {
        const world = await World.create()
        for (const [step, choice] of steps) await world.steps[step as keyof World['steps']](choice)
        await world.steps.save()
        await world.steps.stop()
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 60) },
  )
})
