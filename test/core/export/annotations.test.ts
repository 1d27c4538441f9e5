import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { annotate } from '#core/export/annotated-sgf'
import { writeSgf } from '#core/formats/sgf-writer'
import { game } from '../../support/games'
import { FIXTURES } from '../../support/programs'

const RELEASED = join(FIXTURES, 'release-0.1')
const exported = (sgf: string) =>
  writeSgf([annotate(game(sgf), { resumable: true, family: 'yomi' })])
/** As release 0.1 wrote it. */
const unmarked = (sgf: string) =>
  sgf
    .replace(/,C\.\w{5}|C\.\w{5},?/g, '')
    .replace(/ This speaks of .*/g, '')
    .replaceAll('wins more often than', 'is better than')
    .replaceAll("the engine's noise", "the search's noise")

const annotated = readdirSync(RELEASED, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.sgf'))
  .map((name) => exported(readFileSync(join(RELEASED, name), 'utf8')))
  .filter((sgf) => sgf.includes('--- Yomi ---'))

test.each([
  ['with its lines marked', (sgf: string) => sgf],
  ['without', unmarked],
])(
  "exporting again replaces Yomi's notes and keeps a person's words among them, %s",
  (_, version) => {
    expect(annotated.length).toBeGreaterThan(10)
    for (const sgf of annotated) {
      expect(exported(version(sgf))).toBe(sgf)
      const edited = version(sgf)
        .replace('--- Yomi ---\n', '$&Ask about this.\n')
        .replace('\n--- end of Yomi ---', ' I doubt it!$&')
      const again = exported(edited)
      expect(again).toMatch(/Ask about this\.\n[^]*I doubt it!\n\n--- Yomi ---/)
      expect(exported(again)).toBe(again)
    }
  },
)
