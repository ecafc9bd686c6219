import { readFile } from 'node:fs/promises'
import { scanRow } from '../support/readBars.ts'
import { expect, test } from './support/fixtures.ts'

const BARCODE = '7110426100004821'

/** Scans the middle row of the barcode as it is really painted. */
async function scan(page): Promise<string> {
  const shot = await page.getByRole('img', { name: 'Barcode' }).screenshot()
  const pixels = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
      context.drawImage(image, 0, 0)
      const { data } = context.getImageData(0, image.height >> 1, image.width, 1)
      return Array.from({ length: image.width }, (_, x) => data[x * 4] < 128)
    },
    [...shot],
  )
  return scanRow(pixels)
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 })

  test('the barcode opens and scans after the signal has gone', async ({ page, context, borrowerIn }) => {
    const encoder = page.waitForResponse(/code128/)
    await borrowerIn('genuineLink').open('/theHad')
    await (await encoder).finished()
    await page.waitForLoadState('networkidle')
    await context.setOffline(true)
    await page.getByRole('button', { name: 'Show barcode' }).click()
    expect(await scan(page)).toBe(BARCODE)
  })

  for (const address of [
    '/repaymentOfCode2',
    '/repaymentOfCode?showType=2&payCode=HRM100004821&repayAmount=5136.50&payCodeImg=/sandbox/qr',
  ]) {
    test(`the voucher of ${address.split('?')[0]} fits one screenshot`, async ({ page, borrowerIn }) => {
      await borrowerIn('genuineLink').open(address)
      const voucher = page.locator('.voucher')
      await expect(voucher.getByRole('img')).toBeVisible()
      await expect(voucher).toBeInViewport({ ratio: 1 })
    })
  }
})

test.describe('when files or calls fail', () => {
  test.use({ breaksRequests: true })

  test('the saved code scans while the server is down', async ({ page, borrowerIn }) => {
    const borrower = borrowerIn('genuineLink')
    await borrower.open('/theHad')
    await page.getByText('HRM100004821').waitFor()
    await borrower.setFaults({ kind: 'badGateway' })
    await page.reload()
    await expect(page.getByText(/^Saved /)).toBeVisible()
    expect(await scan(page)).toBe(BARCODE)
  })

  for (const [file, shown] of [
    ['code128', 'Give the cashier the number'],
    ['SlipVoucher', 'HRM100004821'],
  ]) {
    test(`without the ${file} file, the popup still serves`, async ({ page, borrowerIn }) => {
      await page.route(`**/assets/${file}*`, (route) => route.abort())
      await borrowerIn('genuineLink').open('/theHad')
      await page.getByRole('button', { name: 'Show barcode' }).click()
      await expect(page.getByRole('dialog').getByText(shown)).toBeVisible()
      await expect(page.locator('#trouble')).toBeHidden()
    })
  }
})

test('a tap anywhere on the code box opens the code screen, but Copy only copies', async ({
  page,
  borrowerIn,
}) => {
  await borrowerIn('genuineLink').open('/theHad')
  await page.getByRole('button', { name: 'Copy' }).click()
  await expect(page.getByText('copy success')).toBeVisible()
  await page.locator('.code-box').click({ position: { x: 40, y: 100 } })
  await expect(page.getByText('Contract number', { exact: true })).toBeVisible()
})

test('a period paid at the gateway is gone after Back, and the next can be paid', async ({
  page,
  borrowerIn,
}) => {
  const borrower = borrowerIn()
  await borrower.open('/buildingTallest')
  for (const left of [2, 1]) {
    await page.getByRole('button', { name: 'Payment Method' }).click()
    await page.getByRole('button', { name: 'Payment', exact: true }).click()
    await page.getByRole('button', { name: 'Pay now' }).click()
    await page.getByText('Payment received').waitFor()
    while (page.url().includes('/sandbox/')) await page.goBack()
    await expect(page.getByRole('checkbox')).toHaveCount(left)
  }
  expect((await borrower.books()).loans[0].paid).toBe(171_216 + 171_217)
})

test('the coming due dates download as a calendar file with no session in it', async ({
  page,
  borrowerIn,
}) => {
  const borrower = borrowerIn('overdue')
  await borrower.open('/theHad')
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Add due dates to calendar' }).click()
  const file = await readFile(await (await download).path(), 'utf8')
  expect(file.match(/^SUMMARY:.*/gm)).toEqual([
    'SUMMARY:Hiram: ₱1\\,712.17 due',
    'SUMMARY:Hiram: ₱1\\,712.17 due',
  ])
  expect(file).not.toContain(borrower.token)
})
