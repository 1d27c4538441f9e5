import type { MenuItemConstructorOptions } from 'electron'
import { expect, test } from 'vitest'
import type { Language } from '#core/messages/languages'
import { menuTemplate } from '../../../src-main/app/menu-template'

const itemsOf = (isMac: boolean, language: Language = 'en') =>
  menuTemplate({ moveKeys: 'up-down', language }, { act() {}, openRecent() {} }, isMac).flatMap(
    (menu) => [menu, ...((menu.submenu ?? []) as MenuItemConstructorOptions[])],
  )

test("on macOS, text fields have their keys, and the record's actions take none of them", () => {
  const items = itemsOf(true)
  expect(items.map(({ role }) => role)).toEqual(
    expect.arrayContaining(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll', 'windowMenu']),
  )
  const keys = items.flatMap(({ accelerator }) => accelerator ?? [])
  expect(keys).toContain('CmdOrCtrl+S')
  expect(keys.filter((key) => /^(CmdOrCtrl\+(Shift\+)?[ZXCVA]|[^+]+)$/.test(key))).toEqual([])
})

test('elsewhere, the page has those keys itself', () => {
  expect(itemsOf(false).flatMap(({ role }) => role ?? [])).toEqual(['quit', 'togglefullscreen'])
})

test('every label is translated, and each menu keeps its Alt key', () => {
  const labels = itemsOf(false, 'ja').flatMap(({ label }) => label || [])
  expect(labels.filter((label) => /^[ -~…]+$/.test(label))).toEqual([])
  expect(labels[0]).toBe('ファイル(&F)')
  expect(itemsOf(false)[0].label).toBe('&File')
})
