import { readdirSync } from 'node:fs'
import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { ENGLISH, type MessageKey } from '#core/messages/catalogue'
import { inEnglish } from '#core/messages/translator'

const TABLES = new URL('../../../src-core/messages/en/', import.meta.url)

test('every entry parses, and formats with nothing of its syntax left over', () => {
  for (const [key, text] of Object.entries(ENGLISH)) {
    expect(() => new IntlMessageFormat(text, 'en-GB', {}, { ignoreTag: true }), key).not.toThrow()
    const args = Object.fromEntries(
      Array.from(text.matchAll(/\{(\w+)[,}]/g), ([, name]) => [name, 2]),
    )
    // An apostrophe before a brace would quote it, and the argument would show by its name.
    expect(inEnglish({ key: key as MessageKey, args }), key).toMatch(/^[^{}]+$/)
  }
})

test('the catalogue has every table, and no two tables share a key', async () => {
  const modules: Record<string, object>[] = await Promise.all(
    readdirSync(TABLES).map((name) => import(new URL(name, TABLES).href)),
  )
  const keys = modules.flatMap(Object.values).flatMap(Object.keys)
  expect(keys.toSorted()).toEqual(Object.keys(ENGLISH).toSorted())
})
