import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { copyNativeSources } from '../../../src-main/setup/native-build'
import { scratch } from '../../support/scratch'

// A checkout compiles in place, so only packages and npm installations would miss a folder.
test('the copy that an installation compiles holds every header that it includes', () => {
  const path = scratch()
  const root = copyNativeSources(path())
  const includes = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(cpp|hpp|cuh?)$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join(root, file), 'utf8').matchAll(/^#include "(.+)"/gm)].map(
        ([, header]) => ({ file, header }),
      ),
    )
  expect(includes.length).toBeGreaterThan(100)
  const missing = includes.filter(
    ({ file, header }) =>
      !existsSync(join(root, header)) && !existsSync(join(root, dirname(file), header)),
  )
  expect(missing).toEqual([])
})
