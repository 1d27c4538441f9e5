// `yomi models`, and what choosing a network does to the other commands.
import { existsSync, readFileSync, readdirSync, truncateSync, writeFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { BuiltInEngine } from '../../../src-main/engine/built-in-engine'
import { NetworkStore } from '../../../src-main/networks/network-store'
import { FileServer } from '../../support/file-server'
import {
  KATAGO_NETWORK,
  KATAGO_NETWORK_AS_TEXT,
  LACKS_KATAGO,
  STARTER_NETWORK,
  WHY_NO_KATAGO,
  testNetwork,
} from '../../support/katago'
import { yomi, yomiJson } from '../../support/programs'
import { scratch } from '../../support/scratch'

const engine = new BuiltInEngine()

function setUp() {
  const path = scratch()
  writeFileSync(path('game.sgf'), '(;SZ[7]KM[8.5];B[dd])')
  vi.stubEnv('XDG_CONFIG_HOME', path())
  onTestFinished(() => void vi.unstubAllEnvs())
  const store = new NetworkStore(path('Yomi'), engine)
  const installed = async () =>
    (await store.list()).flatMap(({ name, isInstalled }) => (isInstalled ? name : []))
  return { path, store, installed }
}

test('at first there is the embedded network, and a catalogue', async () => {
  setUp()
  expect((await yomiJson('models')).models).toMatchObject([
    {
      name: 'embedded',
      installed: true,
      chosen: false,
      preferred: true,
      evaluationsPerSecond: expect.any(Number),
    },
    { name: 'b10c128', installed: false, sha256: expect.stringMatching(/^1a8e05a4/) },
    { name: 'b10c384nbttf', installed: false, recommended: true },
    { name: 'b10c512nbttf', installed: false },
  ])
})

test('what is not there, or must stay, is refused with the reason', async () => {
  const { path, store } = setUp()
  await expect(store.choose('b10c128')).rejects.toThrow('yomi models get b10c128')
  await expect(store.choose('../b10')).rejects.toThrow('There are: embedded, b10c128')
  await expect(store.remove('embedded')).rejects.toThrow("can't be removed")
  await expect(store.add(path('none.bin.gz'))).rejects.toThrow('no such file')
  await expect(store.add(path())).rejects.toThrow('not a file')

  await store.choose('embedded')
  writeFileSync(path('Yomi/networks/index.json'), '{"version":')
  await expect(store.choose('embedded')).rejects.toThrow(/Can't read .*index.json/)
  expect(readFileSync(path('Yomi/networks/index.json'), 'utf8')).toBe('{"version":')
})

describe.skipIf(LACKS_KATAGO)(`with real networks (${WHY_NO_KATAGO})`, () => {
  test('released commands keep the embedded network until another is chosen', async () => {
    const { path } = setUp()
    const enginesUsed = async () => {
      const results = await Promise.all([
        yomiJson('analyze', path('game.sgf'), '--playouts', '4'),
        yomiJson('evaluate', path('game.sgf')),
      ])
      return results.map((result) => result.engine)
    }
    const { engine: added, name } = (await yomiJson('models', 'add', KATAGO_NETWORK)).models.at(-1)
    expect([name, added]).toEqual(['b6c96', expect.stringMatching(/^yomi\/b6c96-[\da-f]{16}$/)])
    expect(await enginesUsed()).toEqual(['yomi/network-1', added])
    const { stderr } = await yomi('analyze', path('game.sgf'), '--playouts', '4')
    expect(stderr).toContain('add --model b6c96')
    await yomiJson('models', 'use', 'b6c96')
    expect(await enginesUsed()).toEqual([added, added])
    await yomiJson('models', 'remove', 'b6c96')
    expect(await enginesUsed()).toEqual(['yomi/network-1', 'yomi/network-1'])
    expect(readdirSync(path('Yomi/networks'))).toEqual(['index.json'])
  })

  test('a published network is downloaded when asked for, in as many tries as it takes', async () => {
    const { path } = setUp()
    const server = await FileServer.start(readFileSync(STARTER_NETWORK))
    onTestFinished(() => server.close())
    vi.stubEnv('YOMI_NETWORK_MIRROR', server.url)
    expect(await yomi('evaluate', path('game.sgf'), '--model', 'b10c128')).toMatchObject({
      code: 1,
    })
    server.faults = { breaksAfter: 6_000_000 }
    expect(await yomi('models', 'get', 'b10c128')).toMatchObject({ code: 1, stdout: '' })
    server.faults = {}
    const { models } = await yomiJson('models', 'get', 'b10c128')
    expect(models[1]).toMatchObject({ installed: true, preferred: true, chosen: false })
    expect(server.starts).toEqual([0, expect.toSatisfy((start: number) => start > 0)])
    expect(readdirSync(path('Yomi/networks')).sort()).toEqual(['b10c128.gz', 'index.json'])
  })

  test('the starter is installed once, and stays away when it is removed', async () => {
    const { store, installed } = setUp()
    vi.stubEnv('YOMI_STARTER_NETWORK', STARTER_NETWORK)
    await store.adoptStarter()
    await store.add(KATAGO_NETWORK)
    expect((await store.list()).find(({ isPreferred }) => isPreferred)?.name).toBe('b10c128')
    await store.remove('b10c128')
    await store.adoptStarter()
    expect(await installed()).toEqual(['embedded', 'b6c96'])
  })

  test('two files of the same weights are one network, whose speed is remembered', async () => {
    const { store, installed } = setUp()
    const { engine: name, speed } = await store.add(KATAGO_NETWORK)
    await store.choose('b6c96')
    expect(await store.add(KATAGO_NETWORK_AS_TEXT)).toMatchObject({
      engine: name,
      speed,
      isChosen: true,
    })
    expect(await installed()).toEqual(['embedded', 'b6c96'])
    expect(await store.openFile(KATAGO_NETWORK)).toEqual({ name, speed })
  })

  test('a file that is no usable network is refused with the cause, and leaves nothing', async () => {
    const { path, store } = setUp()
    const packed = readFileSync(KATAGO_NETWORK)
    const faults: [Buffer, string][] = [
      [Buffer.alloc(0), 'not gzipped'],
      [packed.subarray(0, 100_000), 'cut short'],
      [gzipSync(gunzipSync(packed).subarray(0, 100_000)), 'cut short'],
      [Buffer.from(packed).fill(7, 5000, 6000), 'damaged'],
      [gzipSync('(;SZ[9];B[ee])\nand other words\n'), 'damaged'],
      [gzipSync(Buffer.alloc(20_000_000)), 'more than 16 MB'],
      [readFileSync(testNetwork('g103-b6c96-s103408384-d26419149.txt.gz')), 'version 5'],
    ]
    for (const [content, cause] of faults) {
      writeFileSync(path('odd.bin.gz'), content)
      await expect(store.add(path('odd.bin.gz'))).rejects.toThrow(
        new RegExp(`odd.bin.gz as a network: .*${cause}`),
      )
    }
    truncateSync(path('odd.bin.gz'), 1_000_000_001)
    await expect(store.add(path('odd.bin.gz'))).rejects.toThrow('larger than 1,000 MB')
    expect(existsSync(path('Yomi'))).toBe(false)
  })
})
