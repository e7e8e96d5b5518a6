import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

// CommonJS for Node 18 and Chromium 114, so that one build runs on the current Electron and on the old one used in tests.
const output = { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' } as const

const checks = { pluginTimings: false }

export default defineConfig({
  main: {
    build: {
      target: 'node18',
      externalizeDeps: false,
      rollupOptions: {
        input: { shell: 'src/main/shell/main.ts', cli: 'src/main/cli/main.ts', vision: 'src/main/vision/process.ts' },
        external: ['bufferutil', 'utf-8-validate'],
        checks,
        output
      }
    }
  },
  preload: { build: { target: 'node18', rollupOptions: { output } } },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: {
      target: 'chrome114',
      minify: true,
      chunkSizeWarningLimit: 1000,
      assetsInlineLimit: 0,
      modulePreload: false,
      rollupOptions: { checks, input: ['index', 'phone', 'pad'].map((page) => `src/renderer/${page}.html`) }
    }
  }
})
