// The records that a release is asked to write, and the totals that it then extends them to.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Installation } from '../installation'

/** Black takes a ko at move 9 and White retakes at 12. Move 15 is a pass. */
const KO_GAME =
  ';B[de];W[fd];B[ed];W[ff];B[ef];W[ge];B[cc];W[ee];B[fe]C[A ko.];W[gc];B[cg];W[ee]' +
  '(;B[fb];W[eg];B[];W[dg])(;B[dg]C[A variation.];W[fg])'
/** Black takes a ko at move 10, and White retakes at 13. */
const HANDICAP_GAME =
  'HA[3]AB[pd][dp][pp];W[fd];B[de];W[ff];B[ed];W[ge];B[ef];W[qf];B[nc];W[ee];B[fe];W[qn];B[np];W[ee];B[cc]'
/** Wastes moves of every size, so that a review gives every grade. */
const CARELESS_GAME =
  ';B[ee];W[cc];B[cf];W[fd]C[Too close?];B[dc];W[db];B[ec];W[aa];B[fc];W[gf];B[ai];W[gc];B[fb];W[ia];B[cd];W[bc];B[];W[bd];B[gh];W[ge]'

const record = (size: number, rules: string, komi: number, rest: string) =>
  `(;SZ[${size}]RU[${rules}]KM[${komi}]PB[Orla]PW[林小舟]${rest})`

type Step = [command: string, flags: string]

export interface Extension {
  readonly file: string
  readonly trials: number
}

const rollouts = (trials: number, ...flags: string[]) =>
  flags.map((each): Step => ['rollout', `${each} --trials ${trials}`])

async function write(yomi: Installation, file: string, sgf: string, steps: Step[]) {
  writeFileSync(yomi.path(file), sgf)
  for (const [i, [command, flags]] of steps.entries()) {
    const seed = flags.includes('--seed') ? '' : `--seed ${i + 1}`
    await yomi.json(`${command} ${file} ${flags} ${seed} --threads 1 -o ${file}`)
  }
}

export async function writeRecords(yomi: Installation, checkout: string) {
  for (const folder of ['rollouts', 'extended', 'records']) mkdirSync(yomi.path(folder))
  const extensions: Extension[] = []
  const add = async (file: string, sgf: string, trials: number, steps: Step[]) => {
    await write(yomi, `rollouts/${file}`, sgf, steps)
    extensions.push({ file, trials })
  }
  const sample = readFileSync(join(checkout, 'resources/sample-game.sgf'), 'utf8')

  for (const [rules, komi] of [
    ['Chinese', 7],
    ['Japanese', 6.5],
  ] as const) {
    const name = rules.toLowerCase()
    await add(`playouts-9-${name}.sgf`, record(9, rules, komi, KO_GAME), 600, [
      ...rollouts(
        100,
        '--move 0 --moves E5,pass',
        '--move 9 --position',
        '--move 15 --moves pass,D3',
      ),
      ...rollouts(
        100,
        '--move 0 --position --policy light',
        '--move 9 --moves G7,pass --policy light',
      ),
      ...rollouts(200, `--move 8 --moves F5 --seed ${Number.MAX_SAFE_INTEGER}`),
      ...rollouts(7, '--move 15 --position --policy light'),
    ])
    await add(`playouts-19-${name}.sgf`, record(19, rules, 0.5, HANDICAP_GAME), 140, [
      ...rollouts(50, '--move 0 --moves D16,pass', '--move 10 --position'),
      ...rollouts(
        50,
        '--move 0 --position --policy light',
        '--move 10 --moves R6,pass --policy light',
      ),
    ])
    const endgame = sample.replace('KM[7]RU[Chinese]', `KM[${komi}]RU[${rules}]`)
    await add(`search-endgame-${name}.sgf`, endgame, 18, [
      ...rollouts(
        10,
        '--move 44 --position --policy search:64',
        '--move 56 --moves pass --policy search:16',
      ),
      ...rollouts(10, '--move 30 --moves C5 --policy search:1000 --truncate 1'),
    ])
    await add(`search-9-${name}.sgf`, record(9, rules, komi, KO_GAME), 18, [
      ...rollouts(
        10,
        '--move 9 --position --policy search:16',
        '--move 15 --moves pass,D3 --policy search:4',
      ),
      ...rollouts(10, '--move 8 --moves F5 --policy search:256 --truncate 3'),
    ])
    await add(`search-19-${name}.sgf`, record(19, rules, 0.5, HANDICAP_GAME), 4, [
      ...rollouts(2, '--move 0 --moves D16 --policy search:4'),
      ...rollouts(2, '--move 10 --position --policy search:64 --truncate 4'),
    ])
  }

  const game = record(9, 'Japanese', 6.5, KO_GAME)
  await write(yomi, 'records/analysis.sgf', game, [
    ['analyze', '--move 9 --playouts 300'],
    ['analyze', '--move 9 --playouts 2000 --no-network'],
    ['analyze', '--move 9 --playouts 2000 --policy light'],
    ['analyze', '--move 9 --playouts 2000 --textbook'],
  ])
  await write(yomi, 'records/other-engine.sgf', game, [
    ['analyze', '--move 9 --playouts 100 --engine "$YOMI gtp --threads 1"'],
    ...rollouts(
      3,
      '--move 9 --moves G7 --policy search:4 --truncate 2 --engine "$YOMI gtp --threads 1"',
    ),
    ...rollouts(20, '--move 9 --moves C3'),
  ])
  await write(yomi, 'records/reviewed.sgf', record(9, 'Chinese', 7.5, CARELESS_GAME), [
    ['review', '--playouts 100'],
  ])
  await write(
    yomi,
    'records/life.sgf',
    '(;SZ[19]AB[da][ab][bb][cb][db]AW[ea][eb][ac][bc][cc][dc][ec])',
    [['solve', '--group A18 --first W']],
  )
  await write(yomi, 'records/connection.sgf', '(;SZ[9]AB[cb][cd]AW[bb][db][bc][dc][bd][dd])', [
    ['solve', '--connect C8,C6'],
  ])
  await write(
    yomi,
    'records/ko.sgf',
    '(;SZ[19]AB[da][db][cb][bb][bc][ac]AW[ea][eb][ec][dc][cc][cd][bd][ad])',
    [['solve', '--group A17 --first W']],
  )
  await write(yomi, 'records/score.sgf', '(;SZ[3]KM[0.5])', [['solve', '--score']])
  writeFileSync(yomi.path('records/plain.sgf'), game)
  await yomi.json('convert records/plain.sgf -o records/plain.sgf')
  writeFileSync(yomi.path('damaged.sgf'), '(;SZ[9];B[ee];W[')
  return extensions
}

export async function extend(yomi: Installation, { file, trials }: Extension) {
  const command = `rollout rollouts/${file} --all --trials ${trials} --device cpu`
  const { data } = await yomi.json(`${command} -o extended/${file}`)
  return { file, trials, rollouts: data.rollouts }
}
