import { chromium } from '@playwright/test'
import sharp from 'sharp'
import { sampleConfig } from '../../shared/config/sample.ts'
import { buildSite } from '../../shared/tooling/build/buildSite.ts'
import { loadConfig } from '../../shared/tooling/cli/config/load.ts'
import { servedConfig } from '../../shared/tooling/cli/proxy.ts'
import { sandboxMiddleware } from '../../shared/tooling/sandbox/middleware.ts'
import { listen, siteMiddleware } from '../../shared/tooling/serve.ts'
import { launchOptions } from '../browser/support/chromium.ts'

/** Draws the manual's picture of the sample above the example lender. Each token names a sandbox scenario. */
const SHOTS = [
  '',
  'main?token=active',
  'theWith?token=newBorrower&productId=1',
  'inOf?token=active',
  'engineersWestward',
]
const only = ['index', 'main', 'theWith', 'inOf', 'engineersWestward']
const [PHONE, GAP] = [{ width: 360, height: 720 }, 24]

const browser = await chromium.launch(launchOptions())
const pictures = []
for (const [row, config] of [
  sampleConfig,
  servedConfig(loadConfig('docs/example/hiram.config.json')),
].entries()) {
  const files = await buildSite(config, { only: [...only, '404'], languages: ['en'] })
  const site = await listen(0, sandboxMiddleware(config), siteMiddleware(files, '/'))
  const page = await browser.newPage({ viewport: PHONE })
  for (const [column, address] of SHOTS.entries()) {
    // The network is never idle, since Playwright does not see an analytics beacon end.
    await page.goto(`${site.origin}/en/${address}`)
    await page.locator('.skeleton').first().waitFor({ state: 'detached' })
    await page.waitForTimeout(1000)
    const [left, top] = [GAP + column * (PHONE.width + GAP), GAP + row * (PHONE.height + GAP)]
    pictures.push({ input: await page.screenshot(), left, top })
  }
  await site.close()
}
await browser.close()

const [width, height] = [GAP + SHOTS.length * (PHONE.width + GAP), GAP + 2 * (PHONE.height + GAP)]
await sharp({ create: { width, height, channels: 3, background: '#171a2e' } })
  .composite(pictures)
  .png({ palette: true })
  .toFile('docs/example.png')
