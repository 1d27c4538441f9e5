// Starts the real app, and acts in it as a user would. Only the native dialogs are stood in for,
// since nothing can click those under a virtual display.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { type ElectronApplication, type Locator, type Page, _electron } from '@playwright/test'
import { CELL } from '#core/drawing/board-drawing'
import { type Point, columnOf, parseVertex, rowOf } from '#core/go/coordinates'
import { electronArguments, electronEnvironment, readyElectron } from '../src-main/setup/launch'

type Region =
  | 'Board'
  | 'Search tree'
  | 'Candidates'
  | 'Game tree'
  | 'Rollouts'
  | 'Evaluation graph'
  | 'Comment'
  | 'Review'
  | 'Why'
  | 'Solver'
  | 'Count'
  | 'Library'
  | 'Player'
  | 'Preview'
  | 'Game'
  | 'Drill'
  | 'Guess the moves'

export class YomiApp {
  /** What the page has thrown, or logged as an error. */
  readonly errors: string[] = []
  private readonly exited: Promise<unknown>
  private readonly process: ChildProcess

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {
    this.process = electron.process()
    this.exited = once(this.process, 'exit')
    page.on('pageerror', (error) => this.errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch(profile: string, files: string[] = [], env: Record<string, string> = {}) {
    const electron = await _electron.launch({
      executablePath: await readyElectron(),
      args: [`--user-data-dir=${profile}`, ...electronArguments(files)],
      colorScheme: null,
      // Without the starter, a new profile has the embedded network alone.
      env: {
        ...(electronEnvironment() as Record<string, string>),
        YOMI_STARTER_NETWORK: '',
        LANGUAGE: 'en',
        ...env,
      },
    })
    const app = new YomiApp(electron, await electron.firstWindow())
    await app.page.getByRole('main').waitFor()
    return app
  }

  region(name: Region): Locator {
    return this.page.getByRole('region', { name, exact: true })
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  get stones(): Locator {
    return this.region('Board').locator('g:not(.ghost) > .stone')
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  /** Where a vertex such as "D4" is on the screen. */
  async placeOf(vertex: string, side: number) {
    const point = parseVertex(vertex, { width: side, height: side }) as Point
    return this.region('Board')
      .locator('.surface svg')
      .first()
      .evaluate(
        (svg: SVGSVGElement, [x, y]) => {
          const place = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM() ?? undefined)
          return [place.x, place.y] as const
        },
        [columnOf(point) * CELL, rowOf(point) * CELL],
      )
  }

  async click(vertex: string, side = 9, button: 'left' | 'middle' | 'right' = 'left') {
    await this.page.mouse.click(...(await this.placeOf(vertex, side)), { button })
  }

  async drag(from: string, to: string, side = 9) {
    await this.page.mouse.move(...(await this.placeOf(from, side)))
    await this.page.mouse.down()
    await this.page.mouse.move(...(await this.placeOf(to, side)))
    await this.page.mouse.up()
  }

  /** Has C and R play moves out, in place of asking the network. */
  async choosePlayouts() {
    if (await this.button('Unfold Rollouts').isVisible())
      await this.button('Unfold Rollouts').click()
    await this.page.getByLabel('How moves are compared').selectOption('Playouts')
    await this.page.getByLabel('Trials', { exact: true }).waitFor()
  }

  async chooseFromMenu(id: string) {
    await this.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(),
      id,
    )
  }

  /** Sets what the file dialogs will give, and which button each question will get. */
  async answerDialogs(answers: { path?: string; buttons?: string[] }) {
    await this.electron.evaluate(({ dialog }, { path, buttons = [] }) => {
      const asked: string[] = []
      Object.assign(globalThis, { asked })
      Object.assign(dialog, {
        showOpenDialog: async () => ({ canceled: !path, filePaths: [path] }),
        showSaveDialog: async () => ({ canceled: !path, filePath: path }),
        showMessageBox: async (_: unknown, question: { message: string; buttons: string[] }) => {
          asked.push(question.message)
          return { response: question.buttons.indexOf(buttons.shift() ?? 'Cancel') }
        },
      })
    }, answers)
  }

  async copyText(text: string) {
    await this.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  }

  questionsAsked(): Promise<string[]> {
    return this.electron.evaluate(() => Reflect.get(globalThis, 'asked'))
  }

  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0]?.setBounds(bounds),
      { x: 0, y: 0, width, height },
    )
  }

  async closeWindow() {
    await this.electron.evaluate(
      ({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0]?.close()),
    )
  }

  /** Closes the window, and waits for the process to end. */
  async quit() {
    await this.closeWindow()
    await this.exited
  }

  async kill() {
    this.process.kill('SIGKILL')
    await this.exited
  }
}
