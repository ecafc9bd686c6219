import type { Page } from '@playwright/test'
import { codeSentTo, newPhone, walkAdJourney } from './support/adJourney.ts'
import { audit } from './support/audit.ts'
import { expect, test } from './support/fixtures.ts'
import { WATCH_LAYOUT_SHIFT } from './support/layoutShift.ts'

test.use({ hasTouch: true, isMobile: true, breaksRequests: true })

async function throttle(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  const line = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 }
  await devtools.send('Network.enable')
  await devtools.send('Network.emulateNetworkConditions', line)
}

/** Ends the renderer as Android does, with no event for the page to hear. */
async function kill(page: Page) {
  const address = page.url()
  const devtools = await page.context().newCDPSession(page)
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})])
  const next = await page.context().newPage()
  await page.close()
  await throttle(next)
  await next.goto(address)
  return next
}

async function logIn(page: Page, phone: string) {
  const earlier = (await (await page.request.get('/sandbox/inbox')).json()).map(({ code }) => code)
  await page.getByLabel('Mobile number').fill(phone)
  await page.getByRole('button', { name: 'Send code' }).tap()
  await expect.poll(async () => earlier.includes(await codeSentTo(page, phone))).toBe(false)
  await page.getByLabel('SMS code').fill(await codeSentTo(page, phone))
  await page.waitForURL((url) => !url.pathname.endsWith('/login'))
}

const booksOf = async (page: Page, token: string) =>
  (await page.request.get('/sandbox/books', { params: { token } })).json()
const stored = (page: Page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))

test('Start the journey leads from an ad to the order at 400 kbit/s, though the page is killed mid-form', async ({
  page,
  context,
}) => {
  test.setTimeout(180_000)
  const addresses: string[] = []
  context.on('request', (request) => request.isNavigationRequest() && addresses.push(request.url()))
  await page.goto('/en/testPreview')
  await expect(page.getByText('overdue', { exact: true })).toBeVisible()
  await throttle(page)
  await page.getByRole('link', { name: 'Start the journey' }).tap()

  const { page: last, phone, counts } = await walkAdJourney(page, { kill })

  const token = await last.evaluate(() => JSON.parse(localStorage['hiram:/:login']).data.values.token)
  const { loans, areas } = await booksOf(last, token)
  const { searchParams } = new URL(last.url())
  expect(loans.map(({ orderId, product }) => [orderId, product.principal])).toEqual([
    [searchParams.get('orderId'), 500_000],
  ])
  expect(areas.application.answers).toMatchObject({
    fullName: 'Ma. Niña dela Cruz-O’Brien Jr.',
    birthday: '1994-06-12',
    address: '1381000001 Baclaran, Parañaque City, Metro Manila',
    income: '24000.00',
    referencePhone: '09181234567',
    walletNo: phone,
  })
  expect(searchParams.get('utm_tag')).toBe('payday')
  expect(addresses.filter((address) => address.includes('token'))).toEqual([])
  expect(counts).toEqual({ taps: 28, fields: 10, photos: 3 })
})

test("an expired SMS link leads through the login to that link's own order", async ({ page }) => {
  const phone = newPhone()
  const owner = `severalLoans.${phone}`
  const { orderId, product } = (await booksOf(page, owner)).loans[1]
  await page.request.post('/sandbox/faults', {
    form: { token: owner, faults: JSON.stringify([{ kind: 'signedOut', token: owner }]) },
  })
  await throttle(page)
  await page.goto(`/en/inOf?token=${owner}&amp;utm_tag=sms&amp;orderId=${orderId}.`)
  await page.getByRole('button', { name: 'Log in' }).tap()
  await logIn(page, phone)

  await expect(page.getByText(product.name).first()).toBeVisible()
  await expect(page.locator('main')).toContainText(orderId)
  expect(page.url().replace(/^.*?\/en/, '')).toBe(`/inOf?utm_tag=sms&orderId=${orderId}`)
})

for (const way of ['a token', 'a cookie', 'a link']) {
  test(`after logging out of ${way}, neither Back, another tab nor the next person sees the borrower`, async ({
    page,
    context,
  }) => {
    const phone = newPhone()
    const owner = `${way === 'a cookie' ? 'cookieLogin' : 'demo'}.${phone}`
    const { orderId } = (await booksOf(page, owner)).loans[0]
    const linked = way === 'a link' ? `token=${owner}&` : ''
    if (!linked) {
      await page.goto('/en/login')
      await logIn(page, phone)
    }
    expect((await context.cookies()).length).toBe(Number(way === 'a cookie'))
    await page.goto(`/en/certify?${linked}section=ext`)
    await page.getByLabel('Their name').fill('Jose Rizal')
    await page.goto(`/en/inOf?${linked}orderId=${orderId}`)
    await expect(page.locator('main')).toContainText(orderId)
    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      page.evaluate(() => void open(location.href)),
    ])
    await expect(tab.locator('main')).toContainText(orderId)

    await page.goto(`/en/setting?${linked}`)
    // The phone must forget a token even when the server never hears of it.
    if (way !== 'a cookie') await context.route('**/login/logout*', (route) => route.fulfill({ status: 502 }))
    await page.getByRole('button', { name: 'Log out' }).tap()
    await page.getByRole('dialog').getByRole('button', { name: 'Log out' }).tap()
    await page.waitForURL('**/login')
    expect(await stored(page)).not.toMatch(/Jose|:(session|login)"/)
    expect(await context.cookies()).toEqual([])

    await page.goBack()
    for (const one of [page, tab]) {
      await expect(one.getByRole('button', { name: /Log in|Send code/ })).toBeVisible()
      await expect(one.locator('body')).not.toContainText(orderId)
    }

    const next = newPhone()
    await booksOf(page, `newBorrower.${next}`)
    await page.goto('/en/login?next=/certify%3Fsection=ext')
    await logIn(page, next)
    await expect(page.getByLabel('Their name')).toHaveValue('')
  })
}

test('with no storage, a login by cookie works from page to page', async ({ page }) => {
  const phone = newPhone()
  const { orderId } = (await booksOf(page, `cookieLogin.${phone}`)).loans[0]
  await page.addInitScript(() => {
    for (const store of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, store, { value: null })
  })
  await page.goto(`/en/inOf?orderId=${orderId}`)
  await page.getByRole('button', { name: 'Log in' }).tap()
  await logIn(page, phone)
  await expect(page.locator('main')).toContainText(orderId)
})

test('the states that only typing reaches are accessible too', async ({ page, borrowerIn }) => {
  await borrowerIn('loginCaptcha').open('/fil/login')
  await page.getByLabel('Numero ng cellphone').fill('09170000000')
  await page.keyboard.press('Enter')
  const picture = await page.locator('.login-captcha img').getAttribute('src')
  await audit(page, 'the captcha')
  await page
    .getByLabel('Code sa larawan')
    .fill((await (await page.request.get(picture)).text()).replace(/<[^>]+>/g, ''))
  await page.keyboard.press('Enter')
  await page.getByLabel('SMS code').fill('000000')
  await expect(page.getByText('Hindi iyan')).toBeVisible()
  await audit(page, 'a wrong code')

  await borrowerIn('applyNew').open('/fil/certify?section=personal')
  await page.getByRole('combobox').tap()
  await page.getByLabel('Maghanap').fill('Maynila')
  await page.getByRole('button', { name: 'Tondo I/II' }).tap()
  await expect(page.getByText('Barangay sa Tondo')).toBeVisible()
  await audit(page, 'the barangays')
})

test('nothing moves when the reason for a failed login arrives', async ({ page, borrowerIn }) => {
  await throttle(page)
  await page.addInitScript(WATCH_LAYOUT_SHIFT)
  await borrowerIn('visitor').open('/en/southwesternManufacturing')
  await expect(page.getByText('We could not log you in')).toBeVisible()
  await page.waitForLoadState('networkidle')
  expect(await page.evaluate('shift')).toBeLessThan(0.01)
})
