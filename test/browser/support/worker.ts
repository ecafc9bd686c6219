import { test as base, expect, type Page } from '@playwright/test'
import { buildFor, deployedSite } from './deployedSite.ts'

export const LINK = 'token=demo&userId=7'

export const test = base.extend({
  builds: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) =>
      use({
        first: await buildFor('Una'),
        second: await buildFor('Dalawa', { dailyRatePercent: 0.09 }),
        off: await buildFor('Wala', { offline: false }),
      }),
    { scope: 'worker', timeout: 120_000 },
  ],
  site: async ({ builds }, use) => {
    const site = await deployedSite(builds.first)
    await use(site)
    await site.close()
  },
})

export const keptPaths = (page: Page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
    return all.flat().map(({ url }) => url.replace(location.origin, ''))
  })
export const brand = (page: Page) => page.locator('body > header')
export const voucher = (page: Page) => page.getByRole('img', { name: /barcode/i })

export async function visitRepay(page: Page, { origin }) {
  await page.goto(`${origin}/fil/theHad?${LINK}`)
  await expect.poll(() => keptPaths(page)).toContain('/fil/repaymentOfCode2')
}

export async function keep(page: Page, site, path: string) {
  await page.goto(`${site.origin}/fil/${path}?productId=1&${LINK}`)
  await expect.poll(() => keptPaths(page)).toContain(`/fil/${path}`)
}

/** Changes the headers of each copy, as time or an earlier release would have left them. */
export const rewriteCopies = (page: Page, checkedDaysAgo?: number) =>
  page.evaluate(async (days) => {
    const cache = await caches.open('hiram:/')
    for (const request of await cache.keys()) {
      const copy = await cache.match(request)
      const headers = new Headers(copy.headers)
      if (days) headers.set('x-hiram-checked', String(Date.now() - days * 86_400_000))
      else headers.delete('x-hiram-checked')
      await cache.put(request, new Response(await copy.blob(), { headers }))
    }
  }, checkedDaysAgo)
