import type { MenuItemConstructorOptions } from 'electron'
import { expect, test } from 'vitest'
import { menuTemplate } from '../../../src-main/app/menu-template'

const itemsOf = (isMac: boolean) =>
  menuTemplate('up-down', { act() {}, openRecent() {} }, isMac).flatMap((menu) => [
    menu,
    ...((menu.submenu ?? []) as MenuItemConstructorOptions[]),
  ])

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
