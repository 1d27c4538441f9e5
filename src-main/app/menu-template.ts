// What the menu bar holds.
import type { MenuItemConstructorOptions } from 'electron'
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
import { RECENT_FILES } from './settings-store'

export interface MenuHandlers {
  act(action: ActionId): void
  openRecent(index: number): void
}

export type MoveKeys = Preferences['moveKeys']

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' }

/** On macOS, text fields get these keys from the menu alone. It shows the record's own undo and redo. */
const MAC_TEXT_KEYS: MenuItemConstructorOptions[] = [
  SEPARATOR,
  ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ...(['undo', 'redo'] as const).map((role) => ({
    role,
    visible: false,
    acceleratorWorksWhenHidden: true,
  })),
]

function actionItem(
  id: ActionId,
  moveKeys: MoveKeys,
  handlers: MenuHandlers,
  isMac: boolean,
): MenuItemConstructorOptions {
  const [key] = keysOf(id, moveKeys)
  const action = describeAction(id)
  return {
    id,
    label: inEnglish('asksMore' in ACTIONS[id] ? message('menu.asks-more', { action }) : action),
    type: id in TOGGLES ? 'checkbox' : 'normal',
    // The page handles the keys, as it knows when the user is typing. macOS can't show a key
    // without also taking it, so there only the harmless ones are shown.
    accelerator: isMac && !('inText' in ACTIONS[id]) ? undefined : key?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => handlers.act(id),
  }
}

export function menuTemplate(
  moveKeys: MoveKeys,
  handlers: MenuHandlers,
  isMac = process.platform === 'darwin',
): MenuItemConstructorOptions[] {
  const recent: MenuItemConstructorOptions = {
    id: 'recent',
    label: inEnglish(message('menu.open-recent')),
    submenu: Array.from({ length: RECENT_FILES }, (_, index) => ({
      label: '',
      click: () => handlers.openRecent(index),
    })),
  }
  const endings: Partial<Record<MenuId, MenuItemConstructorOptions[]>> = {
    file: isMac ? [] : [SEPARATOR, { role: 'quit' }],
    edit: isMac ? MAC_TEXT_KEYS : [],
    view: [SEPARATOR, { role: 'togglefullscreen' }],
  }
  const menus = MENU_IDS.map((menu): MenuItemConstructorOptions => {
    const items = MENUS[menu].flatMap((group) => [
      SEPARATOR,
      ...group.flatMap((id) => [
        actionItem(id, moveKeys, handlers, isMac),
        ...(id === 'open' ? [recent] : []),
      ]),
    ])
    return {
      label: `&${inEnglish(describeMenu(menu))}`,
      submenu: [...items.slice(1), ...(endings[menu] ?? [])],
    }
  })
  return isMac
    ? [{ role: 'appMenu' }, ...menus.slice(0, -1), { role: 'windowMenu' }, ...menus.slice(-1)]
    : menus
}
