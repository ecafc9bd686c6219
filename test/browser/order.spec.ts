import { expect, test } from './support/fixtures.ts'

test('the document starts the read, and the bundle does not repeat it', async ({ page, borrowerIn }) => {
  const borrower = borrowerIn('overdue')
  let release: () => void
  const held = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()))
  const opened = borrower.open('/inOf?productId=1')
  await expect.poll(() => borrower.sent('/v3/loan-details/loan-details')).toHaveLength(1)
  await expect(page.getByText('loading...')).toBeVisible()
  release()
  await opened
  await expect(page.getByRole('button', { name: 'REPAY', exact: true })).toBeVisible()
  expect(await borrower.sent('/v3/loan-details/loan-details')).toEqual([
    { token: borrower.token, productId: '1' },
  ])
})
