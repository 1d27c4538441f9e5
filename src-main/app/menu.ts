// The menu bar. It is changed in place: Electron 41 never frees a menu that was replaced.
import { basename } from 'node:path'
import { Menu, type MenuItem, type MenuItemConstructorOptions } from 'electron'
import {
  ACTIONS,
  type ActionId,
  MENUS,
  MENU_IDS,
  type MenuId,
  TOGGLES,
  describeAction,
  describeMenu,
  keysOf,
} from '#core/ipc/actions'
import type { Preferences } from '#core/ipc/preferences'
import { message } from '#core/messages/message'
import { inEnglish } from '#core/messages/translator'
import { RECENT_FILES, type Settings } from './settings-store'

export interface MenuHandlers {
  act(action: ActionId): void
  openRecent(index: number): void
}

type MoveKeys = Preferences['moveKeys']

const IS_MAC = process.platform === 'darwin'
const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' }

function actionItem(
  id: ActionId,
  moveKeys: MoveKeys,
  handlers: MenuHandlers,
): MenuItemConstructorOptions {
  const [key] = keysOf(id, moveKeys)
  const action = describeAction(id)
  return {
    id,
    label: inEnglish('asksMore' in ACTIONS[id] ? message('menu.asks-more', { action }) : action),
    type: id in TOGGLES ? 'checkbox' : 'normal',
    // The page handles the keys, as it knows when the user is typing. macOS can't show a key
    // without also taking it, so there only the harmless ones are shown.
    accelerator:
      IS_MAC && !('inText' in ACTIONS[id]) ? undefined : key?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => handlers.act(id),
  }
}

function buildMenu(moveKeys: MoveKeys, handlers: MenuHandlers): Menu {
  const recent: MenuItemConstructorOptions = {
    id: 'recent',
    label: inEnglish(message('menu.open-recent')),
    submenu: Array.from({ length: RECENT_FILES }, (_, index) => ({
      label: '',
      click: () => handlers.openRecent(index),
    })),
  }
  const endings: Partial<Record<MenuId, MenuItemConstructorOptions[]>> = {
    file: [SEPARATOR, { role: 'quit' }],
    edit: IS_MAC
      ? [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]
      : [],
    view: [SEPARATOR, { role: 'togglefullscreen' }],
  }
  const menus = MENU_IDS.map((menu): MenuItemConstructorOptions => {
    const items = MENUS[menu].flatMap((group) => [
      SEPARATOR,
      ...group.flatMap((id) => [
        actionItem(id, moveKeys, handlers),
        ...(id === 'open' ? [recent] : []),
      ]),
    ])
    return {
      label: `&${inEnglish(describeMenu(menu))}`,
      submenu: [...items.slice(1), ...(endings[menu] ?? [])],
    }
  })
  return Menu.buildFromTemplate([...(IS_MAC ? [{ role: 'appMenu' } as const] : []), ...menus])
}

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
  /** An item's key can't be changed, so each layout of the keys has a menu of its own. */
  private readonly menus: Partial<Record<MoveKeys, Menu>> = {}

  constructor(private readonly handlers: MenuHandlers) {}

  show({ preferences, recentFiles }: Settings): void {
    const { moveKeys } = preferences
    const menu = (this.menus[moveKeys] ??= buildMenu(moveKeys, this.handlers))
    for (const [id, preference] of Object.entries(TOGGLES)) {
      const item = menu.getMenuItemById(id)
      if (item) item.checked = preferences[preference]
    }
    const recent = menu.getMenuItemById('recent')
    if (recent) showRecentFiles(recent, recentFiles)
    Menu.setApplicationMenu(menu)
  }
}
