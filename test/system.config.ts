import { defineConfig } from 'vitest/config'

/** Tests that need a program from the system or the registry, and so are no part of `npm test`. */
export default defineConfig({
  test: { include: ['test/{nginx,package,webkit}/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000 },
})
