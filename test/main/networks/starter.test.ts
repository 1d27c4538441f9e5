// Set-up's one download.
import { readFileSync, utimesSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { FileServer } from '../../support/file-server'
import { LACKS_KATAGO, STARTER_NETWORK, WHY_NO_KATAGO } from '../../support/katago'
import { scratch } from '../../support/scratch'

/** An installation with an empty cache and no copy for the tests, on a machine without micromamba. */
async function setUp() {
  const path = scratch()
  const server = await FileServer.start(readFileSync(STARTER_NETWORK))
  const env = {
    YOMI_NETWORK_MIRROR: server.url,
    YOMI_STARTER_NETWORK: undefined,
    XDG_CACHE_HOME: path(),
    PATH: '',
  }
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  onTestFinished(() => {
    server.close()
    said.mockRestore()
    vi.unstubAllEnvs()
  })
  vi.resetModules()
  vi.doMock('../../../src-main/paths', async (original) => ({
    ...(await original<object>()),
    PACKAGE_ROOT: path(),
  }))
  const { offerStarter } = await import('../../../src-main/setup/starter-network')
  const { starterPath } = await import('../../../src-main/networks/catalogue')
  return { server, offerStarter, file: starterPath(), said: () => said.mock.calls.join('') }
}

describe.skipIf(LACKS_KATAGO)(`the starter (${WHY_NO_KATAGO})`, () => {
  test('is fetched once', async () => {
    const { server, offerStarter, file } = await setUp()
    await offerStarter()
    await offerStarter()
    expect(server.starts).toEqual([0])
    expect(readFileSync(file).equals(server.content)).toBe(true)
  })

  test('may fail to come, which is said once, and tried again only after a week', async () => {
    const { server, offerStarter, file, said } = await setUp()
    server.faults = { status: 503 }
    await offerStarter()
    await offerStarter()
    expect(said().match(/status 503.*\nGoing on with the embedded network/g)).toHaveLength(1)

    server.faults = {}
    const longAgo = new Date(Date.now() - 8 * 24 * 3600 * 1000)
    utimesSync(`${file}.failed`, longAgo, longAgo)
    await offerStarter()
    expect(readFileSync(file).equals(server.content)).toBe(true)
  })
})
