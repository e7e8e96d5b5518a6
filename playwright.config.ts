import { defineConfig } from '@playwright/test'

process.env.CROUPIER_NETWORK = 'loopback'

// One at a time: the fake camera plays in real time, and a busy machine would miss its throws.
export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [{ name: 'electron' }, { name: 'chromium' }]
})
