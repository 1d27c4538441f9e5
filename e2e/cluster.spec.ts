import { Cluster, PASSWORD } from '../test/support/redis'
import { expect, test } from './fixtures'

test('a rollout waits for a worker, and the window shows who did it', async ({ app }) => {
  const cluster = await Cluster.start()
  try {
    await app.chooseFromMenu('workers')
    await app.page.getByLabel('Queue URL').fill(cluster.url)
    await app.press('Enter')
    await expect(app.page.getByRole('dialog')).toContainText('There are no workers')
    await app.button('Close').click()
    await app.chooseFromMenu('roll-out-position')
    await expect(app.region('Rollouts')).toContainText('There are no workers')

    await cluster.addWorker()
    await expect(app.region('Rollouts').locator('.trials')).toHaveText('20,000')
    await app.button('1 worker').click()
    await expect(app.page.getByRole('dialog')).toContainText('trials/s')
    await expect(app.page.locator('body')).not.toContainText(PASSWORD)
  } finally {
    await cluster.close()
  }
})
