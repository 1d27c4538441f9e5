import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    json: { stringify: true },
    build: {
      // Every command loads these, which takes twice as long from their many files.
      externalizeDeps: { exclude: ['zod', 'intl-messageformat'] },
      rollupOptions: { input: { app: 'src-main/app/main.ts', cli: 'src-main/cli/main.ts' } },
    },
  },
  preload: {
    // A sandboxed preload script must be CommonJS.
    build: { lib: { entry: { preload: 'src-main/app/preload.ts' }, formats: ['cjs'] } },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [vue()],
    // The main process replaces this each time it serves the page.
    html: { cspNonce: 'YOMI_NONCE' },
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rollupOptions: { input: 'src-renderer/index.html' },
    },
  },
})
