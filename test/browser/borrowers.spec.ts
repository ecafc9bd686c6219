import { membershipOf } from '../../shared/tooling/sandbox/members.ts'
import { expect } from './support/fixtures.ts'
import {
  asHost,
  button,
  enterCode,
  logIn,
  logOut,
  SIGNED_OUT,
  test,
  tokensSentBy,
} from './support/sharedPhone.ts'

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

for (const isHers of [true, false])
  test(`the login from her signed-out order leads ${isHers ? 'her back to it' : 'another borrower home'}`, async ({
    page,
    person,
  }) => {
    const a = person()
    const order = `/inOf?orderId=${a.orderId}`
    await page.goto(`${order}&token=${a.token}&userId=${membershipOf(a.books).userId}`)
    await logOut(page)
    await page.goBack()
    await button(page, 'Log in').click()
    await enterCode(page, (isHers ? a : person()).phone)
    await expect(page).toHaveURL(isHers ? order : '/main')
  })

test('a login that was left half done shows the next tab neither its number nor its tick', async ({
  page,
  context,
  person,
}) => {
  await page.goto('/login')
  await page.getByLabel('Mobile number').fill(person().phone)
  await page.getByText('Keep me logged in').click()
  await button(page, 'Send code').click()
  await page.reload()
  await expect(page.getByLabel('SMS code')).toBeVisible()
  const tab = await context.newPage()
  await tokensSentBy(tab, '/login')
  await expect(tab.getByLabel('Mobile number')).toHaveValue('')
  await expect(tab.getByRole('checkbox')).not.toBeChecked()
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

test("a public page's address never shows the session, even in a host", async ({ page, person }) => {
  await asHost(page)
  await page.goto(`/Calculator?token=${person().token}&userId=7`)
  expect(new URL(page.url()).search).toBe('')
})

test("with no storage, a link's session stays in the address and opens the next screen", async ({
  page,
  person,
}) => {
  const a = person('newBorrower')
  await page.addInitScript(() => {
    for (const store of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, store, { value: null })
  })
  await page.goto(`/theWith?productId=1&token=${a.token}`)
  await page.getByRole('checkbox').check()
  await button(page, /^Borrow/).click()
  await page.waitForURL(/inOf/)
  await expect(page.locator('main')).toContainText(a.books.loans[0].orderId)
})
