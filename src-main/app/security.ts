// The page comes from a scheme of our own that serves only the bundle, and may do nothing else.
import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'
import { PACKAGE_ROOT } from '../paths'

const SCHEME = 'yomi'
export const PAGE_URL = `${SCHEME}://app/index.html`

const BUNDLE = join(PACKAGE_ROOT, 'out/renderer')
const TYPES: Partial<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

async function servePage(): Promise<Response> {
  // The splitter sets its cursor through a style element, which needs the nonce.
  const nonce = randomBytes(16).toString('base64')
  const policy = `default-src 'none'; script-src 'self'; font-src 'self'; style-src 'self' 'nonce-${nonce}'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`
  const page = await readFile(join(BUNDLE, 'index.html'), 'utf8')
  return new Response(page.replaceAll('YOMI_NONCE', nonce), {
    headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': policy },
  })
}

async function serve({ url }: Request): Promise<Response> {
  if (url === PAGE_URL) return servePage()
  const asset = /^yomi:\/\/app\/(assets\/[\w-]+\.\w+)$/.exec(url)?.[1] ?? ''
  const type = TYPES[extname(asset)]
  const body = type && (await readFile(join(BUNDLE, asset)).catch(() => undefined))
  return body
    ? new Response(body, { headers: { 'content-type': type } })
    : new Response(null, { status: 404 })
}

/** Must be called before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ])
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
  app.on('ready', () => {
    protocol.handle(SCHEME, serve)
    session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) =>
      answer(false),
    )
    session.defaultSession.setPermissionCheckHandler(() => false)
    // The spell checker would fetch its dictionaries from the network.
    session.defaultSession.setSpellCheckerLanguages([])
    session.defaultSession.setSpellCheckerEnabled(false)
  })
}
