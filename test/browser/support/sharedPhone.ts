import type { Page } from '@playwright/test'
import { sampleConfig } from '../../../shared/config/sample.ts'
import { buildSite } from '../../../shared/tooling/build/buildSite.ts'
import { sandboxMiddleware } from '../../../shared/tooling/sandbox/middleware.ts'
import { createSandbox } from '../../../shared/tooling/sandbox/sandbox.ts'
import { listen, siteMiddleware } from '../../../shared/tooling/serve.ts'
import { codeSentTo, newPhone } from './adJourney.ts'
import { test as base, expect } from './fixtures.ts'

const only = [
  'theWith',
  'inOf',
  'theHad',
  'repaymentOfCode2',
  'main',
  'login',
  'setting',
  'beingEngineering',
  'certify',
  'Calculator',
]
const configAt = (basePath: string) => ({
  ...sampleConfig,
  language: 'en',
  screens: { ...sampleConfig.screens, agreementTicked: false },
  api: { ...sampleConfig.api, sessionIn: 'storage' },
  site: { ...sampleConfig.site, offline: false, basePath },
})

/** A lender with the default session, and another at /b of the same origin. */
export const test = base.extend({
  lender: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const sandbox = createSandbox(configAt('/'))
      const other = siteMiddleware(
        await buildSite(configAt('/b'), { only: ['inOf'], languages: ['en'] }),
        '/b/',
      )
      const site = await listen(
        0,
        sandboxMiddleware(configAt('/'), sandbox),
        (request, response, next) =>
          request.url.startsWith('/b/') ? other(request, response, next) : next(),
        siteMiddleware(await buildSite(configAt('/'), { only, languages: ['en'] }), '/'),
      )
      await use({ ...site, sandbox })
      await site.close()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ lender }, use) => use(lender.origin),
  person: ({ lender }, use) =>
    use((scenario = 'demo') => {
      const phone = newPhone()
      const token = `${scenario}.${phone}`
      const books = lender.sandbox.borrower(token)
      return { phone, token, books, orderId: books.loans[0]?.orderId }
    }),
})

export const SIGNED_OUT = 'This page is signed out'
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name })

/** On a login screen that is already open. */
export async function enterCode(page: Page, phone: string, stays = false) {
  const earlier = JSON.stringify(await (await page.request.get('/sandbox/inbox')).json())
  await page.getByLabel('Mobile number').fill(phone)
  if (stays) await page.getByText('Keep me logged in').click()
  await button(page, 'Send code').click()
  await expect.poll(async () => earlier.includes(await codeSentTo(page, phone))).toBe(false)
  await page.getByLabel('SMS code').fill(await codeSentTo(page, phone))
  await page.waitForURL((url) => url.pathname !== '/login')
}

export async function logIn(page: Page, phone: string, stays = false) {
  await page.goto('/login')
  await enterCode(page, phone, stays)
  await page.goto('/Calculator')
}

export async function logOut(page: Page, search = '') {
  await page.goto(`/setting${search}`)
  await button(page, 'Log out').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Log out' }).click()
  await page.waitForURL('**/login*')
}

/** The tokens that the page's calls carry while it opens an address. */
export async function tokensSentBy(page: Page, address: string) {
  const tokens = new Set()
  page.on('request', (request) => {
    if (request.url().includes('/api/')) tokens.add(new URL(request.url()).searchParams.get('token'))
  })
  await page.goto(address)
  await page.locator('#app[data-started]').waitFor()
  await expect(page.locator('.skeleton')).toHaveCount(0)
  return [...tokens]
}

export const asHost = (page: Page) =>
  page.context().addInitScript(() => Object.assign(window, { NativeBridge: { closeWebView() {} } }))

export const withNoStorage = (page: Page) =>
  page.addInitScript(() => {
    for (const store of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, store, { value: null })
  })
