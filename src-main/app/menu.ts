// The menu bar. It is changed in place: Electron 41 never frees a menu that was replaced.
import { basename } from 'node:path'
import { Menu, type MenuItem } from 'electron'
import { TOGGLES } from '#core/ipc/actions'
import type { Language } from '#core/messages/languages'
import { type MenuHandlers, menuTemplate } from './menu-template'
import type { Settings } from './settings-store'

function showRecentFiles(recent: MenuItem, paths: readonly string[]): void {
  recent.enabled = paths.length > 0
  recent.submenu?.items.forEach((item, index) => {
    const path = paths[index] ?? ''
    item.visible = path !== ''
    item.label = basename(path).replaceAll('&', '&&')
    item.toolTip = path
  })
}

export class MenuBar {
  /** An item's key can't be changed, so each layout of the keys has its own menu in each language. */
  private readonly menus: Partial<Record<string, Menu>> = {}

  constructor(private readonly handlers: MenuHandlers) {}

  show({ preferences, recentFiles }: Settings, language: Language): void {
    const { moveKeys } = preferences
    const menu = (this.menus[`${moveKeys} ${language}`] ??= Menu.buildFromTemplate(
      menuTemplate({ moveKeys, language }, this.handlers),
    ))
    for (const [id, preference] of Object.entries(TOGGLES)) {
      const item = menu.getMenuItemById(id)
      if (item) item.checked = preferences[preference]
    }
    const recent = menu.getMenuItemById('recent')
    if (recent) showRecentFiles(recent, recentFiles)
    Menu.setApplicationMenu(menu)
  }
}
