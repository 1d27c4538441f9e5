import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ENGLISH, TRANSLATED } from '#core/messages/catalogue'
import { PACKAGE_ROOT } from '../../../src-main/paths'

function sourceIn(folders: string[], isLeftOut: RegExp) {
  return folders
    .flatMap((folder) =>
      readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name).replaceAll('\\', '/'),
      ),
    )
    .filter((path) => /\.(ts|vue)$/.test(path) && !isLeftOut.test(path))
    .map((path) => readFileSync(join(PACKAGE_ROOT, path), 'utf8'))
    .join('\n')
}

/** Those that the source spells out, or builds as in `grade.${grade}` from a word that it has. */
function usedIn(source: string, keys: string[]) {
  const quoted = new Set(source.match(/(?<=')[\w.-]+(?=')|\w+(?=:)/g))
  const families = Array.from(
    source.matchAll(/`([a-z][\w.-]*\.(?:[\w.-]|\$\{[^}]+\})+)`/g),
    ([, key]) => new RegExp(`^${key.replace(/\$\{[^}]+\}/g, '([^ ]+?)')}$`),
  )
  const isBuilt = (key: string) =>
    families.some((family) =>
      family
        .exec(key)
        ?.slice(1)
        .every((word) => quoted.has(word)),
    )
  return keys.filter((key) => quoted.has(key) || isBuilt(key))
}

test('a key is used if it is spelt out or built from words of the source', () => {
  const source = "t('a.b'); t(`grade.${grade}`); type Grade = 'good'"
  expect(usedIn(source, ['a.b', 'a.c', 'grade.good', 'grade.bad'])).toEqual(['a.b', 'grade.good'])
})

test('every message is used', () => {
  const keys = Object.keys(ENGLISH)
  const source = sourceIn(['src-core', 'src-main', 'src-renderer', 'scripts'], /messages\/en\//)
  const used = new Set(usedIn(source, keys))
  expect(keys.filter((key) => !used.has(key))).toEqual([])
})

test('the window uses none that has no translation', () => {
  const source = sourceIn(
    ['src-core', 'src-main', 'src-renderer'],
    /messages\/en\/|\/(cli|setup|match)\//,
  )
  const untranslated = Object.keys(ENGLISH).filter((key) => !(key in TRANSLATED))
  expect(usedIn(source, untranslated)).toEqual([])
})
