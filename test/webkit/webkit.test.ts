import { afterAll, beforeAll, expect, test } from 'vitest'
import { BRIDGE_ACTIONS } from '../../shared/config/names.ts'
import { sampleConfig } from '../../shared/config/sample.ts'
import { buildSite } from '../../shared/tooling/build/buildSite.ts'
import { sandboxMiddleware } from '../../shared/tooling/sandbox/middleware.ts'
import { createSandbox } from '../../shared/tooling/sandbox/sandbox.ts'
import { listen, type Running, siteMiddleware } from '../../shared/tooling/serve.ts'
import { type Host, startHost } from './startHost.ts'

const PATIENCE = { timeout: 60_000, interval: 100 }

const sandbox = createSandbox(sampleConfig)
let site: Running

beforeAll(async () => {
  site = await listen(
    0,
    sandboxMiddleware(sampleConfig, sandbox),
    siteMiddleware(await buildSite(sampleConfig), '/'),
  )
})
afterAll(() => site?.close())

/** What a borrower and the app do. Each step waits until the page allows it. */
async function openApp(address: string) {
  const host: Host = await startHost(site.origin + address)
  const poll = (script: string) => expect.poll(() => host.evaluate(script), PATIENCE)
  return {
    ...host,
    sees: (words: string) => poll('document.body.innerText').toContain(words),
    seesNoDialog: () => poll("document.querySelector('[aria-modal]')?.innerText").toBeNull(),
    /** Taps the control whose first line is this label. An open dialog hides the rest. */
    tap: (label: string, times = 1) =>
      poll(`{
        const scope = document.querySelector('[aria-modal]') ?? document
        const controls = [...scope.querySelectorAll('a, button, label')]
        const labels = controls.map((control) => control.innerText.trim().split('\\n')[0])
        const control = controls[labels.indexOf(${JSON.stringify(label)})]
        for (let tap = 0; tap < ${times}; tap++) control?.click()
        labels
      }`).toContain(label),
    pressBack: () => host.evaluate('!!window.onNativeBack && onNativeBack()'),
    hasReceived: (...messages: Host['messages']) =>
      expect.poll(() => host.messages, PATIENCE).toEqual(messages),
  }
}

test('a borrower confirms a loan and repays it at the gateway, inside a WebKit host', async () => {
  const { loans, payments } = sandbox.borrower('reminder')
  loans.length = 0
  const app = await openApp('/theWith?productId=1&token=reminder')
  expect(await app.evaluate('navigator.vendor')).toBe('Apple Computer, Inc.')

  await app.sees('₱5,136.50')
  expect(await app.pressBack()).toBe(true)
  await app.sees('Point out')
  await app.tap('Agree')
  await app.seesNoDialog()
  await app.tap('Loan Now', 3)

  await app.tap('Call customer service')
  await app.hasReceived({ action: 'callPhone', payload: { phone: '(02) 8000 0000' } })
  expect(await app.pressBack()).toBe(false)
  expect(loans).toMatchObject([{ product: { principal: 500_000 }, paid: 0 }])

  await app.tap('REPAY')
  await app.tap('Payment Method')
  await app.tap('Payment', 3)
  await app.sees('Stand-in payment gateway')
  expect(await app.evaluate('location.href + document.referrer')).not.toContain('reminder')
  await app.tap('Pay now')
  await app.sees('Payment received')
  await app.tap('Back to your order')
  await app.sees('Borrow Again')

  expect(loans).toMatchObject([{ paid: 513_650 }])
  expect(payments).toMatchObject([{ orderId: loans[0].orderId, amount: 513_650, state: 'paid' }])
  expect([app.messages.length, app.pageErrors]).toEqual([1, []])
})

test('leaving from the reminder closes the web view, and takes no loan', async () => {
  const app = await openApp('/theWith?productId=1&token=reminder.leaves')
  await app.sees('Loan Now')
  expect(await app.pressBack()).toBe(true)
  await app.sees('Point out')
  await app.tap('Cancel', 3)
  await app.hasReceived({ action: 'closeWebView', payload: {} })
  expect(sandbox.borrower('reminder.leaves').received.filter(({ path }) => path.endsWith('push'))).toEqual([])
  expect(app.pageErrors).toEqual([])
})

test("a signed-out page asks the host to log in, and carries on with the host's new session", async () => {
  const app = await openApp('/inOf?token=signedOut')
  await app.tap('Log in')
  await app.hasReceived({ action: 'logout', payload: {} })
  await app.evaluate('refreshSession({ token: "declined" })')
  await app.tap('Try again')
  await app.tap('Click to view more products')
  await app.hasReceived({ action: 'logout', payload: {} }, { action: 'goHome', payload: {} })
  expect(app.pageErrors).toEqual([])
})

test("a product's app link goes to the host", async () => {
  const app = await openApp('/hotelh?token=productInApp')
  await app.tap('Apply')
  await app.hasReceived({ action: 'openPage', payload: { url: 'hiram://product?productId=1' } })
  expect(app.pageErrors).toEqual([])
})

test('each of the eleven actions reaches its own handler', async () => {
  const app = await openApp('/testPreview')
  await app.sees('overdue')
  for (const action of BRIDGE_ACTIONS) await app.tap(action)
  await expect.poll(() => app.messages.map(({ action }) => action), PATIENCE).toEqual(BRIDGE_ACTIONS)
  expect(app.messages[1]).toEqual({ action: 'openPageByPath', payload: [{ url: `${site.origin}/theOtto` }] })
  expect(app.pageErrors).toEqual([])
})

test("WebKit enforces the page's security policy, and the host hears of a breach", async () => {
  const app = await openApp('/inOf?token=active')
  await app.sees('REPAY')
  await app.evaluate("document.head.appendChild(document.createElement('script')).text = 'window.ran = true'")
  await expect.poll(() => app.pageErrors.join(), PATIENCE).toContain('securitypolicyviolation')
  expect(await app.evaluate('window.ran')).toBeNull()
})
