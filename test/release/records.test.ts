// What users stored with the release opens whole, and goes on as it would have there.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { currentYomi } from './current'
import { RELEASED, releasedJson, releasedText } from './installation'
import { entriesOf, fieldOf, propertiesOf } from './stored'

interface Extension {
  readonly file: string
  readonly trials: number
  readonly rollouts: readonly object[]
}

describe('rollouts extend to the sums that the release reached', () => {
  test.each(releasedJson<Extension[]>('extended.json'))(
    '$file',
    async ({ file, trials, rollouts }) => {
      const yomi = currentYomi()
      const { data, stderr } = await yomi.json(
        `rollout rollouts/${file} --all --trials ${trials} --device cpu --threads 1 -o out.sgf`,
      )
      expect(stderr).not.toMatch(/warning/i)
      // These include `trialsRun`, so a rollout that was started afresh can't pass.
      expect(data.rollouts).toMatchObject(rollouts)
      expect(propertiesOf(yomi.read('out.sgf'))).toEqual(
        propertiesOf(releasedText(`extended/${file}`)),
      )
    },
  )
})

describe('analysis goes on from its saved visits', () => {
  const saved = entriesOf(releasedText('records/analysis.sgf'), 'YMA')
  const visitsByMove = (entry: string) =>
    new Map(
      fieldOf(entry, 'moves')!
        .split('/')
        .map((row) => row.split(','))
        .map(([visits, , , move]) => [move, Number(visits)]),
    )

  test.each([
    ['yomi/network-1', ''],
    ['yomi/tactical', '--no-network'],
    ['yomi/light', '--policy light'],
    ['yomi/textbook', '--textbook'],
  ])('%s', async (engine, flags) => {
    const yomi = currentYomi()
    const entry = saved.find((each) => fieldOf(each, 'engine') === engine)!
    const total = Number(fieldOf(entry, 'playouts')) + 32
    const { data, stderr } = await yomi.json(
      `analyze records/analysis.sgf --move 9 ${flags} --playouts ${total} --threads 1 --seed 99 -o out.sgf`,
    )
    expect(stderr).not.toMatch(/warning/i)
    expect(data.engine).toBe(engine)
    expect(data.playouts).toBeGreaterThanOrEqual(total)
    // A fresh search under another seed would leave some move with fewer visits than were saved.
    const candidates: { move: string; visits: number }[] = data.candidates
    for (const [move, visits] of visitsByMove(entry))
      expect(candidates.find((each) => each.move === move)?.visits, move).toBeGreaterThanOrEqual(
        visits,
      )

    const after = entriesOf(yomi.read('out.sgf'), 'YMA')
    expect(after).toHaveLength(saved.length)
    expect(after).toEqual(expect.arrayContaining(saved.filter((each) => each !== entry)))
    expect(after).not.toContain(entry)
  })
})

test('a reviewed game gives the same figures, with no search', async () => {
  const yomi = currentYomi()
  await yomi.json('export records/reviewed.sgf -o moves.json')
  const { moves } = releasedJson<{ moves: { pointsLost: number; noise: number }[] }>(
    'reviewed-moves.json',
  )
  // The release took the network's noise to be far smaller than it is.
  const corrected = moves.map((row) =>
    row.noise === 0
      ? row
      : {
          ...row,
          noise: expect.closeTo(7.6, 1),
          ...(row.pointsLost >= 1.5 && row.pointsLost < 7.6 && { grade: 'within noise' }),
        },
  )
  expect(JSON.parse(yomi.read('moves.json')).moves).toMatchObject(corrected)
  expect((await yomi.run('review records/reviewed.sgf --playouts 1')).stdout).toMatch(
    /\d+ possible mistakes? (is|are) within the engine's noise/,
  )
})

test("another engine's entries are read and kept, while Yomi's beside them are extended", async () => {
  const yomi = currentYomi()
  const before = releasedText('records/other-engine.sgf')
  const foreign = entriesOf(before, 'YMR').find((entry) => fieldOf(entry, 'policy')!.includes('@'))!
  const [, engine] = fieldOf(foreign, 'policy')!.split('@')
  const { data, stderr } = await yomi.json(
    'rollout records/other-engine.sgf --all --trials 30 -o out.sgf',
  )
  expect(stderr).toContain(engine)
  expect(data.rollouts).toMatchObject([{ policy: 'tactical', trials: 30, trialsRun: 10 }])
  expect(entriesOf(yomi.read('out.sgf'), 'YMR')).toContain(foreign)
  expect(entriesOf(yomi.read('out.sgf'), 'YMA')).toEqual(entriesOf(before, 'YMA'))

  await yomi.json('export out.sgf -o moves.json')
  expect(JSON.parse(yomi.read('moves.json')).moves[8]).toMatchObject({ number: 9, source: engine })
})

test('every record opens without a warning, and keeps every property through convert', async () => {
  const yomi = currentYomi()
  const collection = ['records', 'rollouts', 'extended']
    .flatMap((folder) => readdirSync(join(RELEASED, folder)).map((name) => join(folder, name)))
    .map(releasedText)
    .join('')
  writeFileSync(yomi.path('all.sgf'), collection)
  const { stderr } = await yomi.json('convert all.sgf -o out.sgf')
  expect(stderr).not.toMatch(/warning/i)
  expect(propertiesOf(yomi.read('out.sgf'))).toEqual(propertiesOf(collection))
})

test('the list of engines keeps the others when one is removed', async () => {
  const yomi = currentYomi()
  const [first, ...others] = releasedJson<{ engines: { name: string }[] }>(
    'Yomi/engines.json',
  ).engines
  expect(await yomi.run(`engines remove ${first.name}`)).toMatchObject({ code: 0 })
  expect((await yomi.json('engines')).data.engines).toMatchObject(others)
})
