import type { YomiApp } from '../../e2e/yomi-app'

const TOGGLES = ['toggle-candidates', 'toggle-ownership', 'toggle-numbers', 'toggle-coordinates']

async function controlsOf(app: YomiApp, dialog: string) {
  await app.chooseFromMenu(dialog)
  const controls = app.page.getByRole('dialog').locator('input, select')
  await controls.first().waitFor()
  const entries = await controls.evaluateAll((all: HTMLInputElement[]) =>
    all.map((control) => {
      const texts = [...(control.labels?.[0]?.childNodes ?? [])].filter(
        (node) => node.nodeType === Node.TEXT_NODE,
      )
      const label = control.ariaLabel ?? texts.map((node) => node.textContent).join('')
      const isSwitch = ['checkbox', 'radio'].includes(control.type)
      return [label.trim(), isSwitch ? control.checked : control.value]
    }),
  )
  await app.press('Escape')
  await controls.first().waitFor({ state: 'detached' })
  return Object.fromEntries(entries)
}

/** The settings as the user sees them, by label, whatever form the file takes. */
export async function shownSettings(app: YomiApp) {
  // The release has no other way to compare moves.
  if (await app.button(/^(Unf|F)old Rollouts$/).count()) await app.choosePlayouts()
  return {
    settings: await controlsOf(app, 'settings'),
    engines: await controlsOf(app, 'engines'),
    workers: await controlsOf(app, 'workers'),
    trials: await app.page.getByLabel('Trials', { exact: true }).inputValue(),
    ...(await app.electron.evaluate(({ Menu, BrowserWindow }, toggles) => {
      const menu = Menu.getApplicationMenu()!
      const recent = menu.getMenuItemById('recent')!.submenu!.items
      return {
        toggles: Object.fromEntries(toggles.map((id) => [id, menu.getMenuItemById(id)!.checked])),
        recentFiles: recent.filter(({ visible }) => visible).map(({ label }) => label),
        bounds: BrowserWindow.getAllWindows()[0].getNormalBounds(),
      }
    }, TOGGLES)),
  }
}
