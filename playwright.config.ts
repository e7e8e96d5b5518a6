import { defineConfig } from '@playwright/test'

process.env.CROUPIER_NETWORK = 'loopback'

// One at a time suits every test. `npm test` runs those that are not tagged @real-time two at a time.
export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [{ name: 'electron' }, { name: 'chromium' }]
})
