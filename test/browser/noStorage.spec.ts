import type { Page } from '@playwright/test'
import { membershipOf } from '../../shared/tooling/sandbox/members.ts'
import { expect } from './support/fixtures.ts'
import { asHost, button, enterCode, logOut, test, withNoStorage } from './support/sharedPhone.ts'

test.use({ breaksRequests: true })
test.beforeEach(({ page }) => withNoStorage(page))

const UNKNOWN = 'We do not know if it went through'
const LOAN_CALL = '**/loan-detail-push*'

async function borrowWithNoReply(page: Page, { token, books }) {
  await page.goto(`/theWith?productId=1&token=${token}&userId=${membershipOf(books).userId}`)
  await page.route(LOAN_CALL, (route) => route.abort())
  await page.getByRole('checkbox').check()
  await button(page, /^Borrow/).click()
  await expect(page.getByText(UNKNOWN)).toBeVisible()
  await page.unroute(LOAN_CALL)
}

const refreshSession = (page: Page, { token, books }) =>
  page.evaluate((values) => window.refreshSession(values), { token, userId: membershipOf(books).userId })

test("a link's session stays in the address and opens the next screen", async ({ page, person }) => {
  const a = person('newBorrower')
  await page.goto(`/theWith?productId=1&token=${a.token}`)
  await page.getByRole('checkbox').check()
  await button(page, /^Borrow/).click()
  await page.waitForURL(/inOf/)
  await expect(page.locator('main')).toContainText(a.books.loans[0].orderId)
})

test('Back and Forward between the bill and its new code each show their own screen', async ({
  page,
  person,
}) => {
  await page.goto(`/theHad?token=${person().token}`)
  await button(page, /^Pay /).click()
  await page.getByRole('dialog').getByText('Kanto Stores').click()
  await page.getByRole('dialog').getByRole('button', { name: /^Pay / }).click()
  const barcode = page.getByRole('img', { name: /barcode/i })
  await expect(barcode).toBeVisible()
  await page.goBack()
  await expect(page.getByText('Another amount')).toBeVisible()
  await page.goForward()
  await expect(barcode).toBeVisible()
})

test("an unknown outcome outlasts her host's new token, and does not pass to the next borrower", async ({
  page,
  person,
}) => {
  const [a, b] = [person('newBorrower'), person('newBorrower')]
  await asHost(page)
  await borrowWithNoReply(page, a)
  await refreshSession(page, { ...a, token: `${a.token}.renewed` })
  await page.reload()
  await expect(page.getByText(UNKNOWN)).toBeVisible()
  await refreshSession(page, b)
  await expect(page.getByText(`···${b.phone.slice(-4)}`)).toBeVisible()
  await expect(button(page, /^Borrow/)).toBeVisible()
  await expect(page.getByText(UNKNOWN)).toBeHidden()
})

for (const way of ['Log out', 'the header of a public page'])
  test(`an unknown outcome does not pass to the next login, by way of ${way}`, async ({ page, person }) => {
    await borrowWithNoReply(page, person('newBorrower'))
    const { search } = new URL(page.url())
    expect(search).toContain('Intent=')
    if (way === 'Log out') await logOut(page, search)
    else {
      await page.goto(`/Calculator${search}`)
      await page.getByRole('link', { name: 'Log in' }).first().click()
    }
    await enterCode(page, person('cookieLogin').phone)
    await expect(page).toHaveURL('/main')
  })
