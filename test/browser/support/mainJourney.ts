import { expect, type Locator, type Page } from '@playwright/test'

/** From the confirmation of 5,000 for 91 days: order → rollover → repay → settled → Borrow Again. */
export async function walkMainJourney(page: Page, press: (target: Locator) => Promise<void>) {
  const button = (name: string) => page.getByRole('button', { name, exact: true })

  async function payAtGateway(amount: string) {
    await expect(page.locator('.hero-figure')).toHaveText(amount)
    await press(button('Payment Method'))
    await press(button('Payment'))
    await expect(button('Pay now')).toBeVisible()
    await expect(page.getByText(amount)).toBeVisible()
    await press(button('Pay now'))
    await press(page.getByRole('link', { name: 'Back to your order' }))
  }

  await expect(page.locator('.row', { hasText: 'You repay in all' })).toContainText('₱5,136.50')
  await press(button('Loan Now'))
  await expect(page).toHaveURL(/\/inOf\?.*from=confirm/)

  await press(button('Rollover Repayment'))
  await expect(page).toHaveURL(/\/singerThe\?/)
  await payAtGateway('₱150.00')

  await press(button('REPAY'))
  await expect(page).toHaveURL(/\/theHad\?/)
  await payAtGateway('₱5,136.50')

  await expect(page.getByText('Loan settled')).toBeVisible()
  await press(button('Borrow Again'))
  await expect(page).toHaveURL(/\/Generals\?/)
  await expect(button('Apply')).toBeVisible()
}
