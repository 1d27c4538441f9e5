#!/usr/bin/env node
import { existsSync } from 'node:fs'

const bundle = new URL('../out/main/cli.js', import.meta.url)
if (existsSync(bundle)) {
  await import(bundle.href)
} else {
  console.error('Yomi is not built yet. Run "npm run build" first.')
  process.exitCode = 1
}
