import { defineConfig } from '@playwright/test'
import { launchOptions } from './support/chromium.ts'

const port = process.env.PORT ?? '4179'

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 360, height: 720 },
    // A worker answers past `page.route`. The specs of the worker let it run.
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  webServer: {
    command: `npx tsx ${process.env.SITE ? 'test/browser/support/serveBuilt.ts' : 'shared/tooling/start.ts'}`,
    cwd: '../..',
    env: { PORT: port },
    port: Number(port),
    timeout: 300_000,
  },
})
