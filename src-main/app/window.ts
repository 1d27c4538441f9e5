import { join } from 'node:path'
import { BrowserWindow, nativeTheme, screen } from 'electron'
import { PACKAGE_ROOT, RESOURCES_PATH } from '../paths'
import { PAGE_URL } from './security'
import type { Placement } from './settings-store'

const SMALLEST = { minWidth: 1024, minHeight: 700 }
const RELOAD_MILLISECONDS = 300
const LONGEST_MESSAGE = 300

/** The remembered place, unless the screen that it was on has gone. */
function boundsFrom(placement: Placement | undefined): Partial<Placement> {
  const isVisible = screen.getAllDisplays().some(({ workArea: area }) => {
    if (!placement) return false
    const { x, y, width } = placement
    return (
      x + width > area.x && x < area.x + area.width && y >= area.y - 50 && y < area.y + area.height
    )
  })
  if (placement && isVisible) return placement
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  return { width: Math.min(width, 1480), height: Math.min(height, 940) }
}

export function placementOf(window: BrowserWindow): Placement {
  return { ...window.getNormalBounds(), isMaximized: window.isMaximized() }
}

export function createWindow(
  placement: Placement | undefined,
  listener: { crashed(reason: string): void; failed(error: Error): void },
): BrowserWindow {
  const window = new BrowserWindow({
    ...boundsFrom(placement),
    ...SMALLEST,
    title: 'Yomi',
    icon: join(RESOURCES_PATH, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181c' : '#eeece7',
    webPreferences: {
      preload: join(PACKAGE_ROOT, 'out/preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (placement?.isMaximized) window.maximize()
  const load = (): void =>
    void (window.isDestroyed() || window.loadURL(PAGE_URL).catch(console.error))
  // The records are in this process, so a new page shows everything as it was.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    listener.crashed(reason)
    setTimeout(load, RELOAD_MILLISECONDS)
  })
  window.webContents.on('console-message', ({ level, message }) => {
    // Chromium reports a resize that it has put off by a frame as an error.
    if (level === 'error' && !message.startsWith('ResizeObserver loop'))
      listener.failed(new Error(message.slice(0, LONGEST_MESSAGE)))
  })
  load()
  return window
}
