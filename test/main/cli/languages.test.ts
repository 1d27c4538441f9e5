import { readFileSync, writeFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { makeFolder, yomi } from '../../support/programs'

const [path, remove] = makeFolder()
afterAll(remove)

beforeAll(async () => {
  writeFileSync(path('game.sgf'), '(;SZ[9]KM[7.5]RU[Chinese];B[ee]C[Mine.];W[ce];B[ai];W[];B[gd])')
  await yomi('review', path('game.sgf'), '--playouts', '30', '-o', path('reviewed.sgf'))
}, 60_000)

async function exported(from: string, to: string, ...flags: string[]) {
  const { stdout } = await yomi('export', path(from), '-o', path(to), ...flags)
  expect(stdout).toMatch(/^Wrote /)
  return readFileSync(path(to), 'utf8')
}

test.each([
  ['zh-Hans', '胜率'],
  ['ja', '勝率'],
  ['ko', '승률'],
])('a report in %s has no English left', async (language, winRate) => {
  const page = await exported('reviewed.sgf', 'report.html', '--language', language)
  const text = page.replace(/<style>[^]*?<\/style>|<[^>]*>/g, ' ')
  expect(page).toContain(`<html lang="${language}">`)
  expect(text).toContain(winRate)
  expect(text.replace(/Mine|yomi\S*/gi, '').match(/[a-z]{3,}/gi)).toBeNull()
})

test("notes in one language give way to another's, and the user's own stay", async () => {
  expect(await exported('reviewed.sgf', 'ja.sgf', '--language', 'ja', '--resumable')).toContain(
    '勝率',
  )
  const again = await exported('ja.sgf', 'again.sgf')
  expect(again).toContain('Mine.')
  expect(again).toContain('Black wins')
  expect(again).not.toMatch(/\p{Script=Han}/u)
})

test.each(['csv', 'json'])(
  "%s follows neither the flag nor the system's language",
  async (format) => {
    const plain = await exported('reviewed.sgf', `plain.${format}`)
    vi.stubEnv('LANGUAGE', 'ko_KR')
    expect(await exported('reviewed.sgf', `ko.${format}`, '--language', 'ko')).toBe(plain)
    vi.unstubAllEnvs()
  },
)
