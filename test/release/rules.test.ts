// The release counted area under a stand-in komi. What it began goes on so, beside what counts by the rules.
import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { currentYomi } from './current'
import { releasedText } from './installation'
import { entriesOf } from './stored'

const JAPANESE = 'rollouts/playouts-9-japanese.sgf'

test('a new move is rolled out as its rivals were, until they start again', async () => {
  const yomi = currentYomi()
  const command = `rollout ${JAPANESE} --move 0 --moves E5,pass,A1 --trials 600`
  const joined = (await yomi.json(command)).data
  expect(joined.rollouts).toMatchObject(
    [500, 500, 600].map((trialsRun) => ({ trialsRun, policyVersion: 1, komi: 7 })),
  )
  expect(joined.verdicts).toHaveLength(1)
  const afresh = (await yomi.json(`${command} --restart`)).data
  expect(afresh.rollouts).toMatchObject(Array(3).fill({ policyVersion: 2, komi: 6.5, draws: 0 }))
})

test('a rollout whose komi the release misread extends exactly, with a warning', async () => {
  const yomi = currentYomi()
  const file = 'rollouts/playouts-19-chinese.sgf'
  // Without HA the release paid White nothing for three stones, so this is the game that it played.
  const misread = releasedText(file).replace('HA[3]', '').replace('KM[0.5]', 'KM[3.5]')
  writeFileSync(yomi.path('misread.sgf'), misread)
  const { data, stderr } = await yomi.json('rollout misread.sgf --all --trials 140')
  expect(data.rollouts).toEqual(
    (await yomi.json(`rollout ${file} --all --trials 140`)).data.rollouts,
  )
  expect(stderr).toContain('was begun with a komi of 3.5')
})

test("a command goes on from the release's output", async () => {
  const yomi = currentYomi()
  const begun = releasedText('rollouts/playouts-9-chinese.sgf')
  writeFileSync(yomi.path('in.sgf'), begun.replace(/YMR\[[^\]]*\]/g, ''))
  writeFileSync(yomi.path('out.sgf'), begun)
  const { data, stderr } = await yomi.json(
    'rollout in.sgf --move 0 --moves E5 --trials 600 -o out.sgf',
  )
  expect(data.rollouts).toMatchObject([{ trials: 600, trialsRun: 500 }])
  expect(stderr).not.toMatch(/warning/i)
})

test("solving the release's problem again adds no second one", async () => {
  const yomi = currentYomi()
  await yomi.json('solve records/life.sgf --move 0 --group A18 --first W -o out.sgf')
  expect(entriesOf(yomi.read('out.sgf'), 'YMS')).toEqual(
    entriesOf(releasedText('records/life.sgf'), 'YMS'),
  )
})
