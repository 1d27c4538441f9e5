import { expect, onTestFinished, test, vi } from 'vitest'
import { startYomi } from '../../support/programs'

/** An engine on a 9x9 board. `analyse` gives the first report that has searched a little. */
function session(...flags: string[]) {
  const { child, output, finished } = startYomi('gtp', '--threads', '1', '--seed', '1', ...flags)
  onTestFinished(() => void child.kill())
  let id = 0
  const send = (command: string) => {
    child.stdin.write(`${++id} ${command}\n`)
    return (pattern: string) =>
      vi.waitUntil(() => new RegExp(`^[=?]${id}\\b${pattern}`, 'm').exec(output.stdout), {
        timeout: 50_000,
      })
  }
  const ask = async (command: string) => (await send(command)('([^]*?)\\n\\n'))[1].trim()
  const analyse = async (command: string) => (await send(command)('\\n.*\\n.*\\n(info .*)\\n'))[1]
  send('boardsize 9')
  return { child, finished, ask, analyse }
}

const infosOf = (line: string) =>
  line
    .split('info ')
    .slice(1)
    .map((info) => Object.fromEntries([...info.matchAll(/(\S+) (\S+)/g)].map(([, k, v]) => [k, v])))

test("streams Leela Zero's format, with priors, until the next line comes", async () => {
  const { child, finished, analyse } = session()
  const priors = infosOf(await analyse('lz-analyze b 1')).map(({ prior }) => Number(prior))
  expect(Math.min(...priors)).toBeGreaterThan(0)
  expect(Math.max(...priors)).toBeGreaterThan(1000)
  expect(priors.reduce((sum, each) => sum + each)).toBeLessThan(10_100)
  child.stdin.end('8 name\n')
  expect((await finished).stdout).toMatch(
    /^=1 \n\n=2\n((info move \w+ visits \d+ winrate \d+ prior \d+ lcb \d+ order \d+ pv( \w+)+ ?)\n)+\n=8 Yomi\n\n$/,
  )
})

test('has a version that Lizzie and LizzieYzy accept, and takes the name that they want', async () => {
  const { ask } = session('--name', 'KataGo-compatible Yomi')
  expect(await ask('name')).toBe('KataGo-compatible Yomi')
  // They read the second number alone, so 1.0 would not do.
  expect(Number((await ask('version')).split('.')[1])).toBeGreaterThanOrEqual(17)
})

test("kata-analyze gives leads and ownership from the mover's side, and leaves the turn be", async () => {
  const { ask, analyse } = session()
  for (const vertex of ['C7', 'G7', 'E5', 'C5', 'G5']) await ask(`play b ${vertex}`)
  const verdict = async (color: string) => {
    const line = await analyse(`kata-analyze ${color} 1 ownership true`)
    const [{ winrate, scoreLead, scoreMean }] = infosOf(line)
    const ownership = line.split(' ownership ')[1].split(' ').map(Number)
    expect([ownership.length, scoreMean]).toEqual([81, scoreLead])
    return [Number(winrate) - 0.5, Number(scoreLead), ownership[13]].map(Math.sign)
  }
  expect(await verdict('b')).toEqual([1, 1, 1])
  expect(await ask('play b e5')).toBe('illegal move')
  expect(await verdict('')).toEqual([-1, -1, -1])
})

test('heeds every allow and avoid, and the length of the list', async () => {
  const { ask, analyse } = session()
  const moves = async (words: string) =>
    infosOf(await analyse(`lz-analyze 1 ${words}`)).map(({ move }) => move)
  const restricted = 'allow b A1,B2 1 allow b C3,D4 1 avoid b D4 1 avoid w A1 1 avoid b C3 5'
  expect((await moves(`${restricted} minmoves 9`)).sort()).toEqual(['A1', 'B2'])
  expect(await moves('minmoves 82')).toHaveLength(82)
  expect(await moves('maxmoves 1 wideRootNoise 0.1')).toHaveLength(1)
  expect(await ask('lz-analyze allow b A1 1 avoid b A1 1')).toBe('no legal move is allowed')
  await ask('time_left b 0.4 1')
  expect(await ask('kata-genmove_analyze b 1 allow b B2 1')).toMatch(/^info move B2 .*\nplay B2$/s)
})
