// The real app's memory through ten minutes of analysis, with a tree budget that is soon spent.
// Usage: npx tsx e2e/memory.ts RECORD    (under xvfb-run, if there is no display)
import { expect } from '@playwright/test'
import { makeFolder } from '../test/support/programs'
import { YomiApp } from './yomi-app'

const [path, remove] = makeFolder()
const app = await YomiApp.launch(path('profile'), process.argv.slice(2))
await app.press('Control+,')
await app.page.getByText('For researchers').click()
await app.page.getByLabel('Tree memory').fill('4')
await app.press('Tab', 'Escape')
await app.page.getByRole('dialog').waitFor({ state: 'hidden' })
await app.press('PageDown', 'PageDown', 'Space')

for (let minute = 1; minute <= 10; minute++) {
  await app.page.waitForTimeout(60_000)
  const metrics = await app.electron.evaluate(({ app }) => app.getAppMetrics())
  const megabytes = (type: string) =>
    Math.round(metrics.find((each) => each.type === type)!.memory.workingSetSize / 1024)
  const status = (await app.page.locator('footer').last().innerText()).replaceAll('\n', ', ')
  console.log(
    `Minute ${minute}: main process ${megabytes('Browser')} MB, page ${megabytes('Tab')} MB (${status})`,
  )
}
await app.kill()
await expect(remove).toPass({ timeout: 10_000 })
