import { screen, waitFor } from '@testing-library/dom'
import { describe, expect, test, vi } from 'vitest'
import { NOW, openScreen } from '../support/openScreen.ts'
import {
  BARCODE,
  BILL,
  button,
  CODE,
  failing,
  figureBy,
  known,
  link,
  ORDER,
  pay,
  ROLLOVER_CODE,
  replying,
  scanBarcode,
  settle,
  targetOf,
} from '../support/repayment.ts'

const ADDRESS = `/repaymentOfCode2?orderId=${ORDER}`

async function seeCode(options = {}) {
  const opened = await openScreen(`/theHad?orderId=${ORDER}`, { ...known, ...options })
  await screen.findByText(CODE)
  return opened
}

async function expectNoCodeOffline(after, address = ADDRESS, scenario = known.scenario) {
  await openScreen(address, { scenario, ...failing('offline'), after })
  await screen.findByText('This did not load')
  expect(screen.queryByText(CODE)).toBeNull()
}

describe('the voucher', () => {
  test('has payee, amount, contract number, barcode and expiry, then the slip note and the steps', async () => {
    const { user } = await openScreen(ADDRESS, known)
    expect(await scanBarcode()).toBe(BARCODE)
    expect([figureBy('Pay to'), figureBy('Valid until')]).toEqual([
      'Example Lending Corp.',
      '2026-12-26 23:59',
    ])
    for (const shown of [
      '₱5,136.50',
      'Contract number',
      /keep the deposit slip/,
      'Over the counter',
      'Bulsa Wallet',
      'Choose Bills.',
    ])
      screen.getByText(shown)
    expect(document.querySelector('.logo').src).toContain('/sandbox/logo/store')
    await user.click(await button('Copy'))
    await screen.findByText('copy success')
    expect(await navigator.clipboard.readText()).toBe(CODE)
  })

  test('for a rollover it has the delay amount and its own code', async () => {
    await openScreen(`${ADDRESS}&isDelay=1`, known)
    await screen.findByText(ROLLOVER_CODE)
    screen.getByText('₱150.00')
  })

  test('without barCode and expireTime it encodes the pay code and claims no expiry', async () => {
    await openScreen('/repaymentOfCode2', { scenario: 'plainBill' })
    expect(await scanBarcode()).toBe(CODE)
    expect(screen.queryByText('Valid until')).toBeNull()
  })

  test.each([
    ['2026-12-25 11:59:00', /has expired/],
    ['2026-12-24', /has expired/],
    ['2026-12-25', '2026-12-25 23:59'],
    ['within a day', 'within a day'],
  ])('an expiry of %s shows %s', async (expireTime, shown) => {
    await openScreen('/repaymentOfCode2', replying(BILL, { defDetail: { payCode: CODE, expireTime } }))
    await screen.findByText(shown)
    expect(Boolean(document.querySelector('.barcode'))).toBe(typeof shown === 'string')
  })

  test('a code that Code 128 cannot hold is left to the cashier to type', async () => {
    await openScreen('/repaymentOfCode2', replying(BILL, { defDetail: { payCode: '还款123' } }))
    await screen.findByText(/Give the cashier the number/)
  })

  test('with no code it leads to the repay screen', async () => {
    await openScreen('/repaymentOfCode2', { scenario: 'noWayToPay' })
    expect(targetOf(await link('Go to repayment')).path).toBe('/theHad')
  })
})

describe('the saved code', () => {
  test.each(['offline', 'badGateway', 'captivePortal', 'timeout'])(
    'is shown with its time and steps when the call ends in %s',
    async (kind) => {
      await openScreen(ADDRESS, { ...known, ...failing(kind), after: await seeCode() })
      await screen.findByText(/^Saved 2026-12-25 12:0\d/)
      for (const shown of [CODE, '₱5,136.50', 'Choose Bills.']) screen.getByText(shown)
    },
  )

  test("gives way to the server's newer one", async () => {
    const newer = replying(BILL, { repayAmount: '99', defDetail: { payCode: 'NEW1' } })
    await openScreen(ADDRESS, { ...known, ...newer, after: await seeCode() })
    await screen.findByText('NEW1')
    await waitFor(() => expect(screen.queryByText(/^Saved|HRM/)).toBeNull())
  })

  test.each([
    ['nothing is due', { arrange: settle }, 'Nothing to pay'],
    ['there is no code', replying(BILL, { defDetail: [] }), 'No code to show'],
    ['it refuses', failing('refused'), 'This did not load'],
    ['the borrower is signed out', failing('signedOut'), 'Signed out'],
  ])('is gone for good once the server says that %s', async (_, arranged, said) => {
    const told = await openScreen(ADDRESS, { ...known, ...arranged, after: await seeCode() })
    await screen.findByText(said)
    expect(screen.queryByText(CODE)).toBeNull()
    await expectNoCodeOffline(told)
  })

  test('is gone once a payment has gone to the gateway', async () => {
    const opened = await seeCode()
    await pay(opened.user)
    await opened.left()
    await expectNoCodeOffline(opened)
  })

  test('is gone once the order screen has heard that the loan is settled', async () => {
    const order = await openScreen(`/inOf?orderId=${ORDER}`, {
      ...known,
      arrange: settle,
      after: await seeCode(),
    })
    await button('Borrow Again')
    await vi.dynamicImportSettled()
    await expectNoCodeOffline(order)
  })

  test('that a link with no order id saved is gone then too', async () => {
    const repay = await openScreen('/theHad?productId=1', known)
    await screen.findByText(CODE)
    const order = await openScreen(`/inOf?productId=1&orderId=${ORDER}`, {
      ...known,
      arrange: settle,
      after: repay,
    })
    await button('Borrow Again')
    await vi.dynamicImportSettled()
    await expectNoCodeOffline(order, '/repaymentOfCode2?productId=1')
  })

  test.each([
    ['another borrower', ADDRESS, 'genuineLink.other'],
    ['another order', '/repaymentOfCode2?orderId=7', 'genuineLink'],
    ['a rollover', `${ADDRESS}&isDelay=1`, 'genuineLink'],
  ])('is not shown for %s', async (_, address, scenario) => {
    await expectNoCodeOffline(await seeCode(), address, scenario)
  })

  test('lasts three days', async () => {
    function arrange(borrower) {
      borrower.faults = [{ kind: 'offline' }]
      vi.setSystemTime(NOW + 73 * 3_600_000)
    }
    await openScreen(ADDRESS, { ...known, arrange, after: await seeCode() })
    await screen.findByText('This did not load')
    expect(screen.queryByText(CODE)).toBeNull()
  })

  test('is not shown when what is stored is junk, and never holds the token', async () => {
    const opened = await seeCode()
    const [key] = Object.keys(localStorage)
    expect(key + localStorage.getItem(key)).not.toContain('genuineLink')
    localStorage.setItem(key, localStorage.getItem(key).replace('"5136.50"', '"n/a"'))
    await expectNoCodeOffline(opened)
  })

  test('with null storage the order is read again', async () => {
    vi.stubGlobal('localStorage', null)
    await openScreen(ADDRESS, { ...known, after: await seeCode() })
    expect(await scanBarcode()).toBe(BARCODE)
  })
})
