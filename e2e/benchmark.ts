// How quickly the real window answers while every core searches a 19x19 game.
// Usage: npx tsx e2e/benchmark.ts RECORD    (under xvfb-run, if there is no display)
import { expect } from '@playwright/test'
import { makeFolder } from '../test/support/programs'
import { YomiApp } from './yomi-app'

const [record] = process.argv.slice(2)
const [path, remove] = makeFolder()
const percentile = (values: number[], share: number) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))])

/** From the key going down to the frame after `selector`'s text has changed, inside the page. */
async function timeKey(app: YomiApp, key: string, selector: string) {
  await app.page.evaluate(`window.timing = new Promise((resolve) => {
    const read = () => document.querySelector(${JSON.stringify(selector)})?.textContent
    const before = read()
    addEventListener('keydown', ({ timeStamp }) => {
      const look = () => read() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - timeStamp))
      requestAnimationFrame(look)
    }, { once: true, capture: true })
  }), 0`)
  await app.press(key)
  return app.page.evaluate<number>('window.timing')
}

const starts = []
for (let round = 0; round < 5; round++) {
  const started = performance.now()
  const app = await YomiApp.launch(path(`profile-${round}`), [record])
  starts.push(performance.now() - started)
  await app.kill()
}
console.log(`Start, with a new profile, to a drawn board: median ${percentile(starts, 0.5)} ms`)

const app = await YomiApp.launch(path('profile'), [record])
const firsts = []
for (let round = 0; round < 20; round++) {
  await app.press('ArrowDown', 'ArrowDown')
  await app.page.waitForTimeout(150)
  firsts.push(await timeKey(app, 'Space', '[aria-label=Candidates] tbody strong'))
  await app.press('Space')
}
console.log(
  `Space to the first candidates: median ${percentile(firsts, 0.5)} ms, 95th percentile ${percentile(firsts, 0.95)} ms`,
)

await app.press('Space')
const keys = []
for (let round = 0; round < 100; round++) {
  await app.page.waitForTimeout(200 + (round % 10) * 13)
  // To and fro, since a key that changes nothing at the game's end would be waited for for ever.
  const key = round % 50 < 25 ? 'ArrowDown' : 'ArrowUp'
  keys.push(await timeKey(app, key, '[aria-label=Board] header strong'))
}
console.log(
  `Key to the board: median ${percentile(keys, 0.5)} ms, 95th percentile ${percentile(keys, 0.95)} ms`,
)

await app.kill()
await expect(remove).toPass({ timeout: 10_000 })
