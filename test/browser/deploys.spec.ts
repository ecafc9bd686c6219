import { expect, type Page } from '@playwright/test'
import { brand, keep, keptPaths, LINK, rewriteCopies, test, visitRepay, voucher } from './support/worker.ts'

test.use({ serviceWorkers: 'allow' })
test.describe.configure({ mode: 'default' })

const answering =
  (status: number, headers = {}) =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(`<h1>Notice ${status}</h1>`)
const borrow = (page: Page) => page.getByRole('button', { name: /₱/ }).last().click()
const tick = (page: Page) => page.getByRole('checkbox')
const loansSent = (site) => site.asked.filter(({ path }) => path.includes('loan-detail-push')).length
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

test('a deploy and a rollback reach each page on its next visit', async ({ page, site, builds }) => {
  await visitRepay(page, site)
  for (const [files, name] of [
    [builds.second, 'Dalawa'],
    [builds.first, 'Una'],
  ]) {
    site.files = files
    for (const path of ['theHad', 'repaymentOfCode2']) {
      await page.goto(`${site.origin}/fil/${path}`, { waitUntil: 'commit' })
      await expect(brand(page)).toContainText(name)
    }
  }
})

test('while the host is silent the voucher shows, and the terms wait for its word', async ({
  page,
  site,
  builds,
}) => {
  await visitRepay(page, site)
  await keep(page, site, 'worldsFeet')
  const waiting = []
  site.host = (_request, _response, next) => waiting.push(next)
  await page.goto(`${site.origin}/fil/worldsFeet`, { waitUntil: 'commit' })
  const oldRate = page.getByText('0.03%').first()
  await expect(oldRate).toBeAttached()
  await expect(oldRate).toBeHidden()
  const spinner = () => page.locator('#app').evaluate((app) => getComputedStyle(app, ':after').content)
  expect(await spinner()).toBe('""')
  await page.goto(`${site.origin}/fil/repaymentOfCode2`, { waitUntil: 'commit' })
  await expect(voucher(page)).toBeVisible()

  site.host = undefined
  for (const next of waiting.splice(0)) next()
  await page.goto(`${site.origin}/fil/worldsFeet`)
  await expect(oldRate).toBeVisible()
  expect(await spinner()).toBe('none')
  site.files = builds.second
  await page.goto(`${site.origin}/fil/worldsFeet`, { waitUntil: 'commit' })
  await expect(page.getByText('0.09%').first()).toBeVisible()
})

test('a link to a heading of replaced terms opens the new terms there', async ({ page, site, builds }) => {
  await visitRepay(page, site)
  await keep(page, site, 'worldsFeet')
  await page.goto('about:blank')
  site.files = builds.second
  await page.goto(`${site.origin}/fil/worldsFeet#late`, { waitUntil: 'commit' })
  await expect(page.getByText('0.09%').first()).toBeVisible()
  expect(new URL(page.url()).hash).toBe('#late')
})

test('with no network, replaced terms stay shut and a replaced voucher opens', async ({
  page,
  site,
  builds,
}) => {
  await visitRepay(page, site)
  await keep(page, site, 'worldsFeet')
  site.files = builds.second
  await keep(page, site, 'inOf')
  site.network = 'down'
  await page.goto(`${site.origin}/fil/repaymentOfCode2`)
  await expect(voucher(page)).toBeVisible()
  await expect(page.goto(`${site.origin}/fil/worldsFeet`)).rejects.toThrow('net::')
})

for (const status of [404, 410])
  test(`a host's ${status} takes the page's place, and removes its copy`, async ({ page, site }) => {
    await keep(page, site, 'theWith')
    site.host = answering(status)
    await page.goto(`${site.origin}/fil/theWith?productId=1`, { waitUntil: 'commit' })
    await expect(page.getByText(`Notice ${status}`)).toBeVisible()
    expect(await keptPaths(page)).not.toContain('/fil/theWith')
  })

test("a host's redirect is followed, with the link's query", async ({ page, site }) => {
  await keep(page, site, 'inOf')
  site.host = (request, response) =>
    (request.url.startsWith('/new/') ? answering(200) : answering(301, { location: `/new${request.url}` }))(
      request,
      response,
    )
  await page.goto(`${site.origin}/fil/inOf?${LINK}`, { waitUntil: 'commit' })
  await expect(page).toHaveURL(`${site.origin}/new/fil/inOf?${LINK}`)
})

test('a 503 notice takes the place of each page but the voucher, until the site is back', async ({
  page,
  site,
}) => {
  await visitRepay(page, site)
  site.host = answering(503)
  await page.goto(`${site.origin}/fil/theHad`, { waitUntil: 'commit' })
  await expect(page.getByText('Notice 503')).toBeVisible()
  await page.goto(`${site.origin}/fil/repaymentOfCode2`)
  await expect(voucher(page)).toBeVisible()
  site.host = undefined
  await page.goto(`${site.origin}/fil/theHad`)
  await expect(brand(page)).toContainText('Una')
})

for (const serviceWorkers of ['allow', 'block'] as const)
  test.describe(`a page that is open during a deploy, with workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers })

    test('takes no loan, says why, and gives way to the new page', async ({ page, site, builds }) => {
      await page.goto(`${site.origin}/fil/theWith?productId=1&token=newBorrower&userId=7`)
      if (serviceWorkers === 'allow') await expect.poll(() => keptPaths(page)).toContain('/fil/theWith')
      await tick(page).uncheck()
      await tick(page).check()
      site.files = builds.second
      await borrow(page)
      await expect(page.getByText('Luma na ang page').first()).toBeVisible()
      await expect(brand(page)).toContainText('Dalawa')
      expect(loansSent(site)).toBe(0)
      await expect(tick(page)).not.toBeChecked()
      await tick(page).check()
      await borrow(page)
      await expect.poll(() => loansSent(site)).toBe(1)
    })

    test('shows the new terms when the borrower comes back to it, and not before they change', async ({
      page,
      site,
      builds,
    }) => {
      await page.goto(`${site.origin}/fil/worldsFeet`)
      const opened = await page.evaluate(() => performance.timeOrigin)
      await Promise.all([
        page.waitForResponse('**/fil/worldsFeet').then((reply) => reply.finished()),
        comeBack(page),
      ])
      await page.waitForTimeout(200)
      expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened)
      site.files = builds.second
      await comeBack(page)
      await expect(page.getByText('0.09%').first()).toBeVisible()
    })
  })

test('terms that are open give way to a deploy when the signal returns', async ({
  page,
  context,
  site,
  builds,
}) => {
  await page.goto(`${site.origin}/fil/worldsFeet`)
  await context.setOffline(true)
  site.files = builds.second
  await context.setOffline(false)
  await expect(page.getByText('0.09%').first()).toBeVisible()
})

test("Back does not bring replaced terms out of the browser's cache", async ({ page, site, builds }) => {
  site.files = builds.off
  await page.goto(`${site.origin}/fil/worldsFeet`)
  await page.goto(`${site.origin}/fil/login`)
  site.files = builds.second
  await page.goBack()
  await expect(page.getByText('0.09%').first()).toBeVisible()
})

test('a replaced page takes no loan on a site that has no worker either', async ({ page, site, builds }) => {
  site.files = builds.off
  await page.goto(`${site.origin}/fil/theWith?productId=1&token=newBorrower&userId=7`)
  site.files = builds.second
  await borrow(page)
  await expect(brand(page)).toContainText('Dalawa')
  expect(loansSent(site)).toBe(0)
})

test('the undated copies of version 0.1 open, and a new worker dates them', async ({ page, site }) => {
  await visitRepay(page, site)
  await rewriteCopies(page)
  site.files = new Map(site.files).set('sw.js', `${site.files.get('sw.js')}\n// next`)
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
  const isDated = async () => (await caches.match('/fil/repaymentOfCode2')).headers.has('x-hiram-checked')
  await expect.poll(() => page.evaluate(isDated)).toBe(true)
  site.network = 'down'
  await page.goto(`${site.origin}/fil/repaymentOfCode2`)
  await expect(voucher(page)).toBeVisible()
})

test('terms that the worker of version 0.1 opened give way when the new one takes over', async ({
  page,
  site,
  builds,
}) => {
  await keep(page, site, 'theWith')
  await rewriteCopies(page)
  site.files = new Map(builds.second).set('sw.js', `${builds.second.get('sw.js')}\n// next`)
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update())
  await expect(brand(page)).toContainText('Dalawa')
  await expect(page.getByRole('button', { name: /₱/ }).last()).toBeVisible()
})

test('switching it off removes the worker and its copies', async ({ page, site, builds }) => {
  await visitRepay(page, site)
  site.files = builds.off
  await page.goto(`${site.origin}/fil/theHad`, { waitUntil: 'commit' })
  await expect(brand(page)).toContainText('Wala')
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
    .toBe(0)
  expect(await keptPaths(page)).toEqual([])
})
