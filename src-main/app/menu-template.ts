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
import type { Language } from '#core/messages/languages'
import { message } from '#core/messages/message'
import { inEnglish, inLanguage, translatorFor } from '#core/messages/translator'
import { RECENT_FILES } from './settings-store'

export interface MenuHandlers {
  act(action: ActionId): void
  openRecent(index: number): void
}

/** What an item can't change once it is made. */
export interface MenuStyle {
  readonly moveKeys: Preferences['moveKeys']
  readonly language: Language
}

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' }

/** On macOS, text fields get their keys from the menu alone. It shows the record's own undo and redo. */
const MAC_TEXT_ROLES = ['cut', 'copy', 'paste', 'selectAll'] as const
const MAC_TEXT_HISTORY = (['undo', 'redo'] as const).map((role) => ({
  role,
  visible: false,
  acceleratorWorksWhenHidden: true,
}))

type Role = (typeof MAC_TEXT_ROLES)[number] | 'quit' | 'togglefullscreen'

/** A name without the English initial has it in brackets, as is usual in East Asian menus. */
function withAltKey(name: string, [initial = '']: string): string {
  return name.startsWith(initial) ? `&${name}` : `${name}(&${initial})`
}

function actionItem(
  id: ActionId,
  { moveKeys, language }: MenuStyle,
  handlers: MenuHandlers,
  isMac: boolean,
): MenuItemConstructorOptions {
  const [key] = keysOf(id, moveKeys)
  const action = describeAction(id)
  return {
    id,
    label: inLanguage(
      language,
      'asksMore' in ACTIONS[id] ? message('menu.asks-more', { action }) : action,
    ),
    type: id in TOGGLES ? 'checkbox' : 'normal',
    // The page handles the keys, as it knows when the user is typing. macOS can't show a key
    // without also taking it, so there only the harmless ones are shown.
    accelerator: isMac && !('inText' in ACTIONS[id]) ? undefined : key?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => handlers.act(id),
  }
}

export function menuTemplate(
  style: MenuStyle,
  handlers: MenuHandlers,
  isMac = process.platform === 'darwin',
): MenuItemConstructorOptions[] {
  const { say } = translatorFor(style.language)
  const standard = (role: Role): MenuItemConstructorOptions => ({
    role,
    label: say(message(`menu.role.${role}`)),
  })
  const recent: MenuItemConstructorOptions = {
    id: 'recent',
    label: say(message('menu.open-recent')),
    submenu: Array.from({ length: RECENT_FILES }, (_, index) => ({
      label: '',
      click: () => handlers.openRecent(index),
    })),
  }
  const endings: Partial<Record<MenuId, MenuItemConstructorOptions[]>> = {
    file: isMac ? [] : [SEPARATOR, standard('quit')],
    edit: isMac ? [SEPARATOR, ...MAC_TEXT_ROLES.map(standard), ...MAC_TEXT_HISTORY] : [],
    view: [SEPARATOR, standard('togglefullscreen')],
  }
  const menus = MENU_IDS.map((menu): MenuItemConstructorOptions => {
    const items = MENUS[menu].flatMap((group) => [
      SEPARATOR,
      ...group.flatMap((id) => [
        actionItem(id, style, handlers, isMac),
        ...(id === 'open' ? [recent] : []),
      ]),
    ])
    return {
      label: withAltKey(say(describeMenu(menu)), inEnglish(describeMenu(menu))),
      submenu: [...items.slice(1), ...(endings[menu] ?? [])],
    }
  })
  return isMac
    ? [
        { role: 'appMenu' },
        ...menus.slice(0, -1),
        { role: 'windowMenu', label: say(message('menu.window')) },
        ...menus.slice(-1),
      ]
    : menus
}
