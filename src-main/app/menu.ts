import { basename } from 'node:path'
import { Menu, type MenuItemConstructorOptions } from 'electron'
import { ACTIONS, type ActionId, MENUS, TOGGLES, keysOf } from '#core/ipc/actions'
import type { Settings } from './settings-store'

export interface MenuHandlers {
  act(action: ActionId): void
  open(path: string): void
}

const IS_MAC = process.platform === 'darwin'
const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' }

function actionItem(
  id: ActionId,
  { preferences }: Settings,
  handlers: MenuHandlers,
): MenuItemConstructorOptions {
  const [key] = keysOf(id, preferences.moveKeys)
  const toggled = id in TOGGLES ? preferences[TOGGLES[id as keyof typeof TOGGLES]] : undefined
  return {
    id,
    label: ACTIONS[id].label,
    // The page handles the keys, as it knows when the user is typing. macOS can't show a key
    // without also taking it, so there only the harmless ones are shown.
    accelerator:
      IS_MAC && !('inText' in ACTIONS[id]) ? undefined : key?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    ...(toggled === undefined ? {} : { type: 'checkbox', checked: toggled }),
    click: () => handlers.act(id),
  }
}

export function installMenu(settings: Settings, handlers: MenuHandlers): void {
  const recent: MenuItemConstructorOptions = {
    id: 'recent',
    label: 'Open recent',
    enabled: settings.recentFiles.length > 0,
    submenu: settings.recentFiles.map((path) => ({
      label: basename(path).replaceAll('&', '&&'),
      toolTip: path,
      click: () => handlers.open(path),
    })),
  }
  const endings: Partial<Record<string, MenuItemConstructorOptions[]>> = {
    File: [SEPARATOR, { role: 'quit' }],
    Edit: IS_MAC
      ? [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]
      : [],
    View: [SEPARATOR, { role: 'togglefullscreen' }],
  }
  const menus = Object.entries(MENUS).map(([label, groups]): MenuItemConstructorOptions => {
    const items = groups.flatMap((group) => [
      SEPARATOR,
      ...group.flatMap((id) => [
        actionItem(id, settings, handlers),
        ...(id === 'open' ? [recent] : []),
      ]),
    ])
    return { label: `&${label}`, submenu: [...items.slice(1), ...(endings[label] ?? [])] }
  })
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([...(IS_MAC ? [{ role: 'appMenu' } as const] : []), ...menus]),
  )
}
