import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'bench/**/*.test.ts'],
    setupFiles: ['testing/seed.ts', 'testing/tidy.ts'],
    env: { CROUPIER_NETWORK: 'loopback' },
    testTimeout: 120_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    maxConcurrency: 2
  }
})
