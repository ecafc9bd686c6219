import { expect } from './support/fixtures.ts'
import { asHost, button, logIn, logOut, SIGNED_OUT, test, tokensSentBy } from './support/sharedPhone.ts'

test.use({ breaksRequests: true })

test("A's tab stays A's when B's link opens in another, and says whose it is", async ({
  page,
  context,
  person,
}) => {
  const [a, b] = [person('newBorrower'), person('newBorrower')]
  await page.goto(`/theWith?productId=1&token=${a.token}`)
  await page.getByRole('checkbox').check()
  await expect(page.getByText(`···${a.phone.slice(-4)}`)).toBeVisible()
  expect(page.url()).not.toContain('token')
  await (await context.newPage()).goto(`/theWith?productId=1&token=${b.token}`)
  await page.reload()
  await button(page, /^Borrow/).click()
  await page.waitForURL(/inOf/)
  expect([a.books.loans.length, b.books.loans.length]).toEqual([1, 0])
})

test("Back from B's link to A's page in the same tab shows neither", async ({ page, person }) => {
  const [a, b] = [person(), person()]
  await page.goto(`/inOf?token=${a.token}`)
  await page.goto(`/inOf?token=${b.token}`)
  await page.goBack()
  await expect(page.getByText(SIGNED_OUT)).toBeVisible()
  await page.goForward()
  await expect(page.locator('main')).toContainText(b.orderId)
})

test('a link and an unticked login end with the tab, and a ticked login does not', async ({
  page,
  context,
  person,
}) => {
  const a = person()
  await logIn(page, a.phone)
  await page.goto(`/inOf?token=${a.token}`)
  expect(await tokensSentBy(await context.newPage(), '/theWith?productId=1')).toEqual([null])
  await logIn(await context.newPage(), a.phone, true)
  expect(await tokensSentBy(await context.newPage(), '/inOf')).toEqual([expect.stringMatching(/^session/)])
})

test("a logout ends a link in another tab, and outlasts another person's logout", async ({
  page,
  context,
  person,
}) => {
  const [a, b] = [person(), person()]
  const linked = await context.newPage()
  await linked.goto(`/beingEngineering?token=${a.token}`)
  await expect(button(linked, 'Next')).toBeVisible()
  await logIn(page, a.phone)
  await logOut(page)
  await expect(linked.getByText(SIGNED_OUT)).toBeVisible()
  await logIn(page, b.phone)
  await logOut(page)
  expect(await tokensSentBy(await context.newPage(), `/inOf?token=${a.token}`)).toEqual([])
})

test("a host's new token with no user id starts the page again, with the box unticked", async ({
  page,
  person,
}) => {
  const [a, b] = [person('newBorrower'), person('newBorrower')]
  await asHost(page)
  await page.goto(`/theWith?productId=1&token=${a.token}`)
  await page.getByRole('checkbox').check({ force: true })
  await page.evaluate((token) => window.refreshSession({ token }), b.token)
  await expect(page.getByText(`···${b.phone.slice(-4)}`)).toBeVisible()
  await expect(page.getByRole('checkbox')).not.toBeChecked()
})

test("a link with a user id and no token, and another site, get nobody's token", async ({ page, person }) => {
  await logIn(page, person().phone, true)
  expect(await tokensSentBy(page, '/b/inOf')).toEqual([null])
  expect(await tokensSentBy(page, '/inOf?userId=2')).toEqual([null])
})

for (const link of ['userId=0&token=', 'userId=null&token=', 'building=']) {
  test(`two links with ${link}… share no draft`, async ({ page, person }) => {
    const account = page.getByLabel('Account number').first()
    await page.goto(`/beingEngineering?${link}${person().token}`)
    await account.fill('0012345678')
    await page.reload()
    await expect(account).toHaveValue(/0012/)
    await page.goto(`/beingEngineering?${link}${person().token}`)
    await expect(account).toHaveValue('')
  })
}

test("an expired link gives way to the same borrower's kept login", async ({ page, context, person }) => {
  const a = person('expiredLink')
  await logIn(page, a.phone, true)
  const tab = await context.newPage()
  await tab.goto(`/inOf?orderId=${a.orderId}&token=${a.token}`)
  await expect(tab.locator('main')).toContainText(a.orderId)
})

for (const path of ['inOf', 'beingEngineering', 'setting'])
  test(`an expired link to /${path} never gives way to another borrower's kept login`, async ({
    page,
    context,
    person,
  }) => {
    const [a, b] = [person('newBorrower'), person('expiredLink')]
    await logIn(page, a.phone, true)
    const tab = await context.newPage()
    await tab.goto(`/${path}?orderId=${b.orderId}&token=${b.token}`)
    await expect(button(tab, 'Log in')).toBeVisible()
    await expect(tab.locator('main')).not.toContainText(a.phone.slice(-4))
  })

for (const way of ['cookieLogin', 'a link with no user id']) {
  test(`a section that was begun with ${way} is there in a new tab with a new session`, async ({
    page,
    context,
    person,
  }) => {
    const a = person(way === 'cookieLogin' ? way : 'applyNew')
    if (way === 'cookieLogin') await logIn(page, a.phone)
    const known = page.getByText(`···${a.phone.slice(-4)}`)
    await page.goto(`/certify?section=ext${way === 'cookieLogin' ? '' : `&token=${a.token}`}`)
    await expect(known).toBeVisible()
    await page.getByLabel('Their name').fill('Jose Rizal')
    const tab = await context.newPage()
    await logIn(tab, a.phone)
    await tab.goto('/certify?section=ext')
    await expect(tab.getByLabel('Their name')).toHaveValue('Jose Rizal')
  })
}

test("a host's page knows its borrower from its address alone, after a refreshed token too", async ({
  page,
  context,
  person,
}) => {
  const a = person()
  await asHost(page)
  await page.goto('/inOf?token=first&userId=7')
  await expect(page.locator('.hero-figure')).toBeVisible()
  await page.evaluate((token) => window.refreshSession({ token }), a.token)
  // Android restores the address and the history entry, and not the tab's store.
  await page.evaluate(() => sessionStorage.clear())
  await page.reload()
  await expect(page.locator('main')).toContainText(a.orderId)
  expect(await tokensSentBy(await context.newPage(), page.url())).toEqual([a.token])
  await page.evaluate(() => window.refreshSession({ token: null }))
  await expect(page.getByText(SIGNED_OUT)).toBeVisible()
})

test("a host's logout also ends the pages that had its earlier token", async ({ page, person }) => {
  const a = person()
  await asHost(page)
  await page.goto(`/inOf?token=${a.token}&userId=7`)
  await tokensSentBy(page, `/main?token=${a.token}&userId=7`)
  await page.evaluate(() => [{ token: 'second' }, { token: null }].forEach(window.refreshSession))
  await page.goBack()
  await expect(page.getByText(SIGNED_OUT)).toBeVisible()
})

test('after a logout only the host brings her token back, and not the reload of a link that failed', async ({
  page,
  context,
  person,
}) => {
  const link = `/inOf?token=${person().token}`
  await asHost(page)
  await page.goto(link)
  const failed = await context.newPage()
  await failed.goto(link)
  await failed.route('**/theHad*', (route) => route.abort())
  await button(failed, /^Pay /).click()
  await expect.poll(() => failed.url()).toMatch(/^chrome-error/)
  await failed.unrouteAll()
  await page.evaluate(() => window.refreshSession({ token: null }))
  await failed.reload()
  await expect(failed.getByText(SIGNED_OUT)).toBeVisible()
  await page.goto(link)
  await expect(page.locator('.hero-figure')).toBeVisible()
})

test("a public page's address never shows the session, even in a host", async ({ page, person }) => {
  await asHost(page)
  await page.goto(`/Calculator?token=${person().token}&userId=7`)
  expect(new URL(page.url()).search).toBe('')
})
