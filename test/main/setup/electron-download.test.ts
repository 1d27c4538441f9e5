import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { PACKAGE_ROOT, resolveModule } from '../../../src-main/paths'
import { sha256Of } from '../../../src-main/setup/digest'
import { downloadElectron } from '../../../src-main/setup/electron-download'
import { FileServer, listen } from '../../support/file-server'
import { scratch } from '../../support/scratch'

const RELEASE = Buffer.from(zipSync({ version: Buffer.from('45.0.0') }))

afterEach(() => void vi.unstubAllEnvs())

/** The electron package's real installer, with a mirror that has a tiny release for it. */
async function mirrored() {
  const path = scratch()
  const folder = path('electron')
  mkdirSync(folder)
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), path('node_modules'), 'junction')
  const real = dirname(resolveModule('electron/package.json'))
  copyFileSync(join(real, 'install.js'), join(folder, 'install.js'))
  writeFileSync(join(folder, 'package.json'), '{"version":"45.0.0"}')
  const name = `electron-v45.0.0-${process.platform}-${process.arch}.zip`
  writeFileSync(join(folder, 'checksums.json'), JSON.stringify({ [name]: sha256Of(RELEASE) }))
  const server = await FileServer.start(RELEASE)
  onTestFinished(() => server.close())
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy'])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined)
  vi.stubEnv('ELECTRON_MIRROR', `${server.url}/`)
  vi.stubEnv('electron_config_cache', path('cache'))
  return { folder, server }
}

test('Electron comes once, through the proxy, with its progress shown', async () => {
  const { folder, server } = await mirrored()
  const tunnels: (string | undefined)[] = []
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    const onward = connect(Number(new URL(server.url).port), '127.0.0.1')
    for (const each of [socket, onward]) each.on('error', () => undefined)
    socket.pipe(onward).pipe(socket)
  })
  onTestFinished(() => void proxy.close())
  vi.stubEnv('HTTP_PROXY', await listen(proxy))
  const onProgress = vi.fn()
  await downloadElectron(folder, onProgress)
  expect(readFileSync(join(folder, 'dist/version'), 'utf8')).toBe('45.0.0')
  expect(onProgress).toHaveBeenLastCalledWith(1)
  expect([tunnels[0], server.starts.length]).toEqual([new URL(server.url).host, 1])
})

test.each<[string, (server: FileServer) => unknown]>([
  ['wrong checksum', (server) => (server.content = Buffer.from('a login page'))],
  ['status 404', (server) => (server.faults = { status: 404 })],
  ['ECONNREFUSED', (server) => server.close()],
])('a failure names its cause: %s', async (cause, spoil) => {
  const { folder, server } = await mirrored()
  spoil(server)
  await expect(downloadElectron(folder, () => undefined)).rejects.toThrow(cause)
})
