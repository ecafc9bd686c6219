import { membershipOf } from '../../shared/tooling/sandbox/members.ts'
import { expect } from './support/fixtures.ts'
import { button, enterCode, logIn, SIGNED_OUT, test } from './support/sharedPhone.ts'

test.use({ breaksRequests: true })

test("a login by cookie signs out the tab of the cookie's last owner, who can log in there again", async ({
  page,
  context,
  person,
}) => {
  const [a, b] = [person('cookieLogin'), person('cookieLogin')]
  await logIn(page, a.phone)
  await page.goto('/inOf')
  await expect(page.locator('main')).toContainText(a.orderId)
  await logIn(await context.newPage(), b.phone)
  await expect(page.getByText(SIGNED_OUT)).toBeVisible()
  await button(page, 'Log in').click()
  await enterCode(page, a.phone)
  await expect(page.locator('main')).toContainText(a.orderId)
})

test("another borrower's link sends no cookie of the last login, and its tab can still log in", async ({
  page,
  person,
}) => {
  const [a, b, c] = [person('cookieLogin'), person(), person('cookieLogin')]
  await logIn(page, a.phone)
  await page.goto(`/inOf?token=${b.token}`)
  await expect(page.locator('main')).toContainText(b.orderId)
  expect([...new Set(b.books.received.map(({ headers }) => headers.cookie))]).toEqual([undefined])
  await logIn(page, c.phone)
  await page.goto('/setting')
  await expect(page.locator('main')).toContainText(c.phone.slice(-4))
})

test("a photo from another borrower's link is sent with no cookie either", async ({ page, person }) => {
  const b = person('applyNew')
  await logIn(page, person('cookieLogin').phone)
  await page.goto(`/certify?section=public&token=${b.token}`)
  await page.locator('input[type=file]').first().setInputFiles('docs/screens.png')
  const uploads = () => b.books.received.filter(({ path }) => path.endsWith('upload'))
  await expect.poll(() => uploads().map(({ headers }) => headers.cookie ?? 'none')).toEqual(['none'])
})

test('a login by cookie ends with its tab, unless it is kept', async ({ page, context, person }) => {
  const a = person('cookieLogin')
  const opened = async (address: string) => {
    const tab = await context.newPage()
    await tab.goto(address)
    return tab
  }
  await logIn(page, a.phone)
  const { userId } = membershipOf(a.books)
  for (const address of ['/setting', `/setting?userId=${userId}`])
    await expect(button(await opened(address), 'Send code')).toBeVisible()
  await page.goto('/setting')
  await expect(page.locator('main')).toContainText(a.phone.slice(-4))
  await logIn(await opened('/Calculator'), a.phone, true)
  await expect((await opened('/setting')).locator('main')).toContainText(a.phone.slice(-4))
})

test('a logout that cannot reach the server still ends a login by cookie, and says so', async ({
  page,
  context,
  person,
}) => {
  const a = person('cookieLogin')
  await logIn(page, a.phone, true)
  await context.route('**/login/logout*', (route) => route.abort())
  await page.goto('/setting')
  await button(page, 'Log out').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Log out' }).click()
  await expect(page.getByText(SIGNED_OUT)).toBeVisible()
  expect(await context.cookies()).toHaveLength(1)
  await page.goto('/setting')
  await expect(button(page, 'Send code')).toBeVisible()
  await expect(page.locator('main')).not.toContainText(a.phone.slice(-4))
})
