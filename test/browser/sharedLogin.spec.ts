import { membershipOf } from '../../shared/tooling/sandbox/members.ts'
import { expect } from './support/fixtures.ts'
import { button, enterCode, logIn, logOut, SIGNED_OUT, test, tokensSentBy } from './support/sharedPhone.ts'

test.use({ breaksRequests: true })

const linkOf = ({ token, books }) => `token=${token}&userId=${membershipOf(books).userId}`

for (const isHers of [true, false])
  test(`the login from her signed-out order leads ${isHers ? 'her back to it' : 'another borrower home'}`, async ({
    page,
    person,
  }) => {
    const a = person()
    const order = `/inOf?orderId=${a.orderId}`
    await page.goto(`${order}&${linkOf(a)}`)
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

test('a link that was logged out stays hers through a reload and the next login', async ({
  page,
  context,
  person,
}) => {
  const [a, b] = [person(), person()]
  const link = `/inOf?orderId=${a.orderId}&${linkOf(a)}`
  await page.goto(link)
  await logOut(page)
  await logIn(page, b.phone, true)
  const tab = await context.newPage()
  await tab.goto(link)
  await tab.reload()
  await expect(tab.getByText(SIGNED_OUT)).toBeVisible()
  await button(tab, 'Log in').click()
  await enterCode(tab, person().phone)
  await expect(tab).toHaveURL('/main')
})

test("her expired link does not lead on to its loan in the kept login's name", async ({
  page,
  context,
  person,
}) => {
  await logIn(page, person('newBorrower').phone, true)
  const tab = await context.newPage()
  await tab.goto(`/theWith?productId=1&token=${person('expiredLink').token}`)
  await button(tab, 'Log in').click()
  await tab.getByRole('link', { name: 'Continue with that account' }).click()
  await expect(tab).toHaveURL('/main')
})

test("the login's calls carry no session of the borrower who is already in", async ({ page, person }) => {
  await logIn(page, person().phone, true)
  const queries = []
  page.on('request', (request) => {
    if (request.url().includes('/v3/login/')) queries.push(new URL(request.url()).search)
  })
  await logIn(page, person().phone)
  expect(queries).toEqual([
    expect.not.stringMatching(/token|userId/),
    expect.not.stringMatching(/token|userId/),
  ])
})

test('a logout in another tab leaves the login screen open', async ({ page, context, person }) => {
  const a = person()
  await logIn(page, a.phone, true)
  const tab = await context.newPage()
  await tokensSentBy(tab, '/login')
  await logOut(page)
  await enterCode(tab, person().phone)
  await expect(tab).toHaveURL('/main')
})

test('a signed-out home leads home, and not back to itself', async ({ page, context, person }) => {
  const a = person()
  await page.goto(`/main?token=${a.token}`)
  const tab = await context.newPage()
  await logIn(tab, a.phone)
  await logOut(tab)
  await button(page, 'Back to home').click()
  await expect(page.getByLabel('Mobile number')).toBeVisible()
})
