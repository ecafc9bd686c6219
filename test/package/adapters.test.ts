import { resolve } from 'node:path'
import { type Page, expect as see } from '@playwright/test'
import { expect, onTestFinished, test } from 'vitest'
import {
  familyAdapter,
  familyConfig,
  familyTest,
  fineractConfig,
  fineractPayments,
  tsconfig,
} from '../standIns/documented.ts'
import { createFamily, DEVICE, ORDER, TOKEN } from '../standIns/family.ts'
import { createFineract, KEY } from '../standIns/fineract.ts'
import { type StandIn, serveStandIn } from '../standIns/server.ts'
import { run } from './install.ts'
import { lenderWith, onlyScreens, openPhone } from './lender.ts'

const shows = (page: Page, text: string | RegExp) =>
  see(page.locator('body')).toContainText(text, { timeout: 20_000 })
const tap = (page: Page, name: RegExp) =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().tap()

async function lenderOn<Kind extends StandIn>(
  standIn: Kind,
  config,
  adapter: string | undefined,
  screens: string[],
) {
  const server = await serveStandIn(standIn)
  onTestFinished(server.close)
  const api = { ...config.api, origin: server.origin, ...(adapter && { adapter: './adapter.ts' }) }
  const own = {
    extends: 'hiram/specified',
    ...config,
    api,
    language: 'en',
    screens: { agreementTicked: false },
    routes: onlyScreens(...screens),
  }
  return { server, ...lenderWith({ 'hiram.config.json': JSON.stringify(own), 'adapter.ts': adapter ?? '' }) }
}

/** A Fineract lender whose borrowers arrive by a link. */
const fineractByLink = {
  api: { ...fineractConfig.api, sessionIn: 'storage' },
  features: { loans: true, payments: true },
}
const lateLoan = () => createFineract([{ id: 29, status: 300, age: 35 }])
const FINERACT_LINK = `/inOf?orderId=29&token=${encodeURIComponent(KEY)}`
const FAMILY_SESSION = `token=${TOKEN}&deviceId=${DEVICE}`

test('Fineract with an added payment: order, repay, gateway, and the payment in the list', async () => {
  const { server, publish } = await lenderOn(lateLoan(), fineractByLink, fineractPayments, [
    '/inOf',
    '/theHad',
    '/main',
    '/payments',
  ])
  const site = await publish()
  const page = await openPhone()

  // The stand-in allows no origin yet, so CORS is seen to be in force.
  await page.goto(site + FINERACT_LINK)
  await shows(page, 'Try again')
  expect(new Set(server.calls.map(({ method }) => method))).toEqual(new Set(['OPTIONS']))
  server.site.origin = site
  await tap(page, /Try again/)

  await shows(page, /overdue|late/i)
  await tap(page, /^Pay ₱2,120\.50/)
  await page.waitForURL(/theHad/)
  await tap(page, /^Pay ₱2,120\.50/)
  await tap(page, /^Pay PHP 2120\.50/)
  await shows(page, 'Payment received')
  expect(server.gateway.checkouts).toMatchObject([{ centavos: 212_050, isPaid: true }])

  await page.goto(`${site}/main`)
  await shows(page, 'Sari-sari Loan')
  await page.goto(`${site}/inOf?orderId=29`)
  await shows(page, '₱4,241.00')
  await page.goto(`${site}/payments?orderId=29`)
  await shows(page, '₱2,120.50')

  // The borrower logs in on another phone. Across origins, the browser hides the 401 that follows.
  server.user.key = 'YW5vdGhlcg=='
  await page.goto(`${site}/inOf?orderId=29`)
  await shows(page, /log in/i)
})

test('Fineract with recalculation: no instalment can be paid ahead, since the schedule would overpay', async () => {
  const fineract = createFineract([{ id: 29, status: 300, age: 35, recalculatesInterest: true }])
  const { server, publish } = await lenderOn(fineract, fineractByLink, fineractPayments, [
    '/inOf',
    '/theHad',
    '/buildingTallest',
  ])
  server.site.origin = await publish()
  const page = await openPhone()
  await page.goto(server.site.origin + FINERACT_LINK.replace('inOf', 'buildingTallest'))
  await shows(page, '1 of 3 unpaid periods')
  await see(page.getByRole('checkbox')).toHaveCount(1)
})

test('Fineract alone, through serve --api: the repay screen shows what is owed and whom to call', async () => {
  const { server, serve } = await lenderOn(lateLoan(), fineractByLink, undefined, ['/inOf', '/theHad'])
  const { origin, printed } = await serve('--api', server.origin)
  expect(printed).not.toContain(`running on ${server.origin}`)
  const page = await openPhone()
  await page.goto(origin + FINERACT_LINK)
  await tap(page, /^Pay ₱2,120\.50/)
  await page.waitForURL(/theHad/)
  await shows(page, '₱2,120.50')
  await shows(page, '(02) 8000 0000')
  await see(page.getByRole('button', { name: /^Pay/ })).toHaveCount(0)
  expect(new Set(server.calls.map(({ method }) => method))).toEqual(new Set(['GET']))

  // On one origin, the 401 for an ended session would open the browser's own password prompt.
  const prompts: unknown[] = []
  const browser = await page.context().newCDPSession(page)
  browser.on('Fetch.requestPaused', ({ requestId }) => browser.send('Fetch.continueRequest', { requestId }))
  browser.on('Fetch.authRequired', ({ requestId, authChallenge }) => {
    prompts.push(authChallenge)
    browser.send('Fetch.continueWithAuth', { requestId, authChallengeResponse: { response: 'CancelAuth' } })
  })
  await browser.send('Fetch.enable', { handleAuthRequests: true, patterns: [{ urlPattern: '*/self/*' }] })
  server.user.key = 'YW5vdGhlcg=='
  await page.reload()
  await shows(page, /log in/i)
  expect(prompts).toEqual([])
})

test("the specification's family: confirm, order, repay and gateway, with the token in storage alone", async () => {
  const config = { ...familyConfig, features: { deletion: true } }
  const { server, publish } = await lenderOn(createFamily(), config, familyAdapter, [
    '/theWith',
    '/inOf',
    '/theHad',
    '/setting',
  ])
  const site = await publish()
  server.site.origin = site
  const page = await openPhone()
  const addresses: string[] = []
  page.on('request', (request) => addresses.push(request.url(), request.headers().referer ?? ''))
  async function noteLinks() {
    addresses.push(...(await page.locator('[href]').evaluateAll((links) => links.map((link) => link.href))))
    const { entries } = await (await page.context().newCDPSession(page)).send('Page.getNavigationHistory')
    addresses.push(...entries.map(({ url }) => url))
  }

  await page.goto(`${site}/theWith?productId=8&${FAMILY_SESSION}`)
  await shows(page, '₱4,850.00')
  await noteLinks()
  await page.getByRole('checkbox').check()
  await tap(page, /^Borrow/)
  await page.waitForURL(new RegExp(`inOf.*orderId=${ORDER}`))
  await shows(page, '₱5,136.50')
  await noteLinks()
  await tap(page, /^Pay ₱5,136\.50/)
  await page.waitForURL(/theHad/)
  await shows(page, 'Bayan Cash')
  await noteLinks()
  await tap(page, /^Pay ₱5,136\.50/)
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Pay ₱5,136\.50/ })
    .tap()
  await tap(page, /^Pay PHP 5136\.50/)
  await shows(page, 'Payment received')
  await page.goto(`${site}/inOf?orderId=${ORDER}`)
  await shows(page, 'Fully paid')
  await noteLinks()
  expect(server.books).toEqual({ loansTaken: 1, owed: 0 })
  expect(addresses.slice(1).filter((address) => address.includes(TOKEN))).toEqual([])

  const stored = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))
  expect(await stored()).toContain(TOKEN)
  await page.goto(`${site}/setting`)
  await tap(page, /^Log out/)
  await page.getByRole('dialog').getByRole('button', { name: 'Log out' }).tap()
  await page.waitForURL((url) => url.pathname !== '/setting')
  expect(await stored()).not.toContain(TOKEN)
  await page.goto(`${site}/inOf?orderId=${ORDER}`)
  await shows(page, /log in/i)
})

test('an adapter that throws gives the usual failure, and a wrong answer to a payment an unknown outcome', async () => {
  const faulty = `${fineractPayments.replace('{ url: body.checkoutUrl }', '{ link: body.checkoutUrl }')}
    import * as fineract from 'hiram/fineract'
    import library from './library.cjs'
    export const readBill: Operation<'readBill'> = async (ids, api) => library.renamed(await fineract.readBill(ids, api))
    export const readOrder = async () => { throw new Error('a slip of the pen') }`
  const { server, publish, write } = await lenderOn(lateLoan(), fineractByLink, faulty, ['/inOf', '/theHad'])
  write({ 'library.cjs': 'exports.renamed = (bill) => ({ ...bill, productName: "From CommonJS" })' })
  server.site.origin = await publish()
  const page = await openPhone()
  await page.goto(server.site.origin + FINERACT_LINK)
  await shows(page, 'Try again')
  await see(page.locator('#app')).not.toContainText('slip')

  await page.goto(`${server.site.origin}/theHad?orderId=29`)
  await shows(page, 'From CommonJS')
  await tap(page, /^Pay ₱2,120\.50/)
  await shows(page, /do not know/i)
  expect(server.gateway.checkouts).toHaveLength(1)
})

test('the documented adapters type-check through hiram/adapter, and a wrong answer does not', async () => {
  const { folder } = lenderWith({
    'tsconfig.json': JSON.stringify({ ...tsconfig, include: ['*.ts'] }),
    'family.ts': familyAdapter,
    'payments.ts': fineractPayments,
    'wrong.ts': `import type { Operation } from 'hiram/adapter'
      export const readOrder: Operation<'readOrder'> = async () => ({ state: 'paid' })`,
  })
  const { stdout } = await run(folder, resolve('node_modules/.bin/tsc')).catch((failed) => failed)
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['wrong.ts(2'])
})

test.each([
  ['no such file', undefined, /hiram\.config\.json:2: .*adapter\.ts/],
  [
    'a syntax error',
    'export const base = "none"\n\nexport const readOrder = async ( => {}',
    /adapter\.ts:3: /,
  ],
  [
    'an unknown operation',
    '\nexport const readOrdre = async () => ({})',
    /adapter\.ts:2: "readOrdre" is not an operation/,
  ],
])('%s stops the build with file and line', async (_, adapter, expected) => {
  const config = `{ "extends": "hiram/specified", "routes": ${JSON.stringify(onlyScreens('/inOf'))},\n"api": { "adapter": "./adapter.ts" } }`
  const { hiram } = lenderWith({ 'hiram.config.json': config, ...(adapter && { 'adapter.ts': adapter }) })
  await expect(hiram('build', '--out', 'site')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(expected),
  })
})

test("the manual's test of an adapter passes under node --test", async () => {
  const { folder } = lenderWith({
    'hiram.config.json': JSON.stringify(familyConfig),
    'adapter.ts': familyAdapter,
    'adapter.test.mjs': familyTest,
  })
  expect(await run(folder, process.execPath, '--test', '--test-reporter=tap')).toMatch(/# pass 2\n# fail 0/)
})
