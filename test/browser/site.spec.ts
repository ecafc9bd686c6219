import { expect, test } from './support/fixtures.ts'

test('a visitor on a phone goes from an ad to a result and changes language', async ({ page }) => {
  await page.goto('/en/?utm_tag=ad')
  await expect(page.getByText('Sent to your bank or e-wallet')).toBeVisible()
  await page.getByLabel('Menu').press('Enter')
  await page.getByRole('banner').getByRole('link', { name: 'Calculator' }).press('Enter')
  await expect(page.getByRole('button', { name: 'Calculate' })).toBeEnabled()
  await page.getByLabel('Loan amount').fill('₱5,000')
  await page.getByLabel('Loan amount').press('Enter')
  await expect(page.getByText('₱5,136.50').first()).toBeInViewport()

  await page.getByRole('link', { name: 'Filipino' }).click()
  await expect(page).toHaveURL(/\/fil\/Calculator\?utm_tag=ad&amount=5000&days=91&start=/)
  await expect(page.getByText('₱5,136.50').first()).toBeVisible()
  await page.getByLabel('Menu').click()
  await expect(page.getByRole('link', { name: 'Mag-apply na' })).toHaveAttribute(
    'href',
    '/fil/register?utm_tag=ad',
  )
})

test('the calculator keeps what was entered before its script arrived', async ({ page }) => {
  let release: () => void
  const held = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()))
  await page.goto('/Calculator', { waitUntil: 'commit' })
  await page.getByLabel('Loan period').selectOption('180')
  await page.getByLabel('Loan amount').fill('10000')
  await page.getByLabel('Loan amount').press('Enter')
  release()
  await page.getByRole('button', { name: 'Calculate' }).click()
  await expect(page.getByText('₱10,540.00').first()).toBeVisible()
})

test('a wide screen shows the tabs and the contents without a tap', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  await page.goto('/')
  await page.getByRole('banner').getByRole('link', { name: 'Loan terms and conditions' }).click()
  await page.getByRole('link', { name: 'Paying late' }).click()
  await expect(page.getByRole('heading', { name: 'Paying late' })).toBeInViewport()
  await expect(page.getByRole('link', { name: 'Filipino' })).toHaveAttribute('href', '/fil/Loan#late')
})

test('an old hash link arrives, and its attribution goes on to registration', async ({ page }) => {
  await page.goto('/#/agreementTemplate?app_from=a&links_id=7')
  await expect(page.getByRole('heading', { name: 'Registration agreement' })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Go to registration' })).toHaveAttribute(
    'href',
    '/register?app_from=a&links_id=7',
  )
})

test.describe('the 404 page', () => {
  test.use({ breaksRequests: true })

  test('recovers a near miss with its language, query and hash', async ({ page }) => {
    await page.goto('/fil/worldsfeet/?token=a+b#late')
    await expect(page).toHaveURL('/fil/worldsFeet?token=a+b#late')
  })

  test('leads home from an address that means nothing', async ({ page }) => {
    expect((await page.goto('/no/such/page')).status()).toBe(404)
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible()
    await page.getByRole('link', { name: 'Go to the home page' }).click()
    await expect(page).toHaveURL('/')
  })
})

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false })

  test('the site can be read and its menu works', async ({ page }) => {
    await page.goto('/')
    await expect(page.getByText('Every peso and date, up front')).toBeVisible()
    await expect(page.getByLabel('Pause the pictures')).toBeHidden()
    await page.getByLabel('Menu').click()
    await page.getByRole('banner').getByRole('link', { name: 'Privacy Agreement' }).click()
    await expect(page.getByRole('heading', { name: 'Grievance officer' })).toBeVisible()
  })
})
