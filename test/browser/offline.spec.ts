import { chromium, expect } from '@playwright/test'
import { launchOptions } from './support/chromium.ts'
import { keptPaths, LINK, rewriteCopies, test, visitRepay, voucher } from './support/worker.ts'

const CODE = /\d{4}\s?\d{4}/

test.use({ serviceWorkers: 'allow' })
test.describe.configure({ mode: 'default' })

test('after one visit to the repay screen, the voucher opens with no network: by link, reload and restart', async ({
  site,
}, { outputDir }) => {
  const open = async () => (await chromium.launchPersistentContext(outputDir, launchOptions())).newPage()
  let page = await open()
  await visitRepay(page, site)
  site.network = 'down'
  await page.reload()
  await page.locator('a[href*="repaymentOfCode2"]').first().click()
  await expect(voucher(page)).toBeVisible()
  await page.reload()
  await expect(voucher(page)).toBeVisible()
  await page.context().close()

  page = await open()
  await page.goto(`${site.origin}/fil/repaymentOfCode2?${LINK}&fbclid=x`)
  await expect(voucher(page)).toBeVisible()
  await expect(page.locator('#app')).toContainText(CODE)
  await page.context().close()
})

test('it fetches ahead under 150 KB in one language, and keeps no query and no API call', async ({
  page,
  site,
}) => {
  await page.goto(`${site.origin}/fil/main?${LINK}`)
  await expect.poll(() => keptPaths(page)).toContain('/fil/setting')
  await page.waitForTimeout(500)
  const ahead = site.asked.slice(1).filter(({ path }) => !/^\/(api|sandbox)/.test(path))
  expect(ahead.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(150_000)
  const documents = (await keptPaths(page)).filter((path) => !/^\/assets\/[\w.-]+$/.test(path))
  expect(documents.sort()).toEqual(['/fil/inOf', '/fil/main', '/fil/setting', '/fil/theHad', '/latest-build'])
})

test('under Save-Data it fetches ahead the voucher alone', async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  )
  await page.goto(`${site.origin}/fil/main?${LINK}`)
  await expect.poll(() => keptPaths(page)).toContain('/fil/main')
  await visitRepay(page, site)
  expect(await keptPaths(page)).not.toContain('/fil/inOf')
})

test('a copy opens with no network for 30 days after the host last confirmed it', async ({ page, site }) => {
  await visitRepay(page, site)
  site.network = 'down'
  await rewriteCopies(page, 29)
  await page.goto(`${site.origin}/fil/repaymentOfCode2`)
  await expect(voucher(page)).toBeVisible()
  await rewriteCopies(page, 31)
  await expect(page.reload()).rejects.toThrow('net::')
})

test('a Wi-Fi login page that answers 200 replaces nothing', async ({ page, site }) => {
  await visitRepay(page, site)
  site.network = 'portal'
  await page.goto(`${site.origin}/fil/repaymentOfCode2`)
  await page.reload()
  await expect(voucher(page)).toBeVisible()
})

test('with no network, neither a second borrower nor anyone after a logout sees the code', async ({
  page,
  site,
}) => {
  await visitRepay(page, site)
  site.network = 'down'
  const seesNoCode = async (query: string, wayOn = 'Subukan ulit') => {
    await page.goto(`${site.origin}/fil/repaymentOfCode2?${query}`)
    await expect(page.getByRole('button', { name: wayOn })).toBeVisible()
    await expect(page.locator('#app')).not.toContainText(CODE)
  }
  await seesNoCode('token=demo.other&userId=8')
  site.network = 'up'
  await page.goto(`${site.origin}/fil/setting?${LINK}`)
  await page.getByRole('button', { name: /log.?out/i }).click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /log.?out/i })
    .click()
  await page.waitForURL(/login/)
  site.network = 'down'
  await seesNoCode('')
  await expect(page.getByText('buksan ang link na una mong ginamit')).toBeVisible()
  await seesNoCode(LINK, 'Mag-log in')
})

test('with no network, home still leads to a logout that erases her loans and says so', async ({
  page,
  site,
}) => {
  await page.goto(`${site.origin}/fil/main?${LINK}`)
  await expect.poll(() => keptPaths(page)).toContain('/fil/setting')
  site.network = 'down'
  await page.locator('a[href*="setting"]').first().click()
  await page.getByRole('button', { name: /log.?out/i }).click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /log.?out/i })
    .click()
  await expect(page.getByText('Naka-sign out ang page na ito')).toBeVisible()
  await page.goto(`${site.origin}/fil/main`)
  await expect(page.getByRole('button', { name: 'Subukan ulit' })).toBeVisible()
  await expect(page.locator('#app')).not.toContainText('₱')
})

test('on a full phone, pages come from the network as before', async ({ page, site, context }) => {
  const devTools = await context.newCDPSession(page)
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 30_000 })
  await page.goto(`${site.origin}/fil/theHad?${LINK}`)
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  await page.goto(`${site.origin}/fil/repaymentOfCode2`)
  await expect(voucher(page)).toBeVisible()
  expect(await keptPaths(page)).not.toContain('/fil/theHad')
})

test("the site can be added to the home screen, with the lender's name and icon", async ({ site }, {
  outputDir,
}) => {
  // A private window is never installable.
  const context = await chromium.launchPersistentContext(outputDir, launchOptions())
  const page = await context.newPage()
  await visitRepay(page, site)
  const devTools = await context.newCDPSession(page)
  const { data, errors } = await devTools.send('Page.getAppManifest')
  expect([errors, JSON.parse(data)]).toMatchObject([[], { name: 'Una', start_url: '/fil/main' }])
  expect((await devTools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([])
  await context.close()
})
