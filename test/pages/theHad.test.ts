import { screen, waitFor, within } from '@testing-library/dom'
import { describe, expect, test, vi } from 'vitest'
import { openScreen } from '../support/openScreen.ts'
import {
  BARCODE,
  BILL,
  button,
  CODE,
  failing,
  known,
  link,
  ORDER,
  PAY,
  pay,
  replying,
  scanBarcode,
  settle,
  targetOf,
} from '../support/repayment.ts'

const ADDRESS = `/theHad?productId=1&orderId=${ORDER}`
const payButton = () => screen.queryByRole('button', { name: 'Payment Method' })

describe('the bill', () => {
  test('shows amount, date and product, with the details folded to two rows', async () => {
    const { user, sent } = await openScreen(ADDRESS, known)
    for (const shown of ['₱5,136.50', '2027-01-12', 'Sahod Cash']) await screen.findByText(shown)
    const labels = () => screen.getAllByRole('term').map((term) => term.textContent)
    expect(labels()).toEqual(['Principal', 'Interest'])
    await user.click(await button('more'))
    await waitFor(() => expect(labels()).toEqual(['Principal', 'Interest', 'Order number']))
    await user.click(await button('hide'))
    await waitFor(() => expect(labels()).toHaveLength(2))
    expect(sent(BILL)).toMatchObject([{ productId: '1', orderId: ORDER }])
  })

  test('the guide banner carries the amount and the code', async () => {
    await openScreen(ADDRESS, known)
    expect(targetOf(await link('How to pay'))).toMatchObject({
      path: '/carpmm',
      query: { requestType: '1', amount: '5136.50', payCode: CODE, orderId: ORDER },
    })
  })

  test('the banner needs isShowReyTop, also when there is a code', async () => {
    await openScreen(ADDRESS, { ...known, ...replying(BILL, { isShowReyTop: 0 }) })
    await screen.findByText(CODE)
    expect(screen.queryByText('How to pay')).toBeNull()
  })

  test('with no banner, code or channels, it says so and offers no payment', async () => {
    const { user } = await openScreen('/theHad', { scenario: 'noWayToPay' })
    await user.click(await button('Payment Method'))
    await screen.findByText('No payment method is available now.')
    expect(screen.queryByText(/^(How to pay|Copy|Payment)$/)).toBeNull()
  })

  test.each([[undefined], ['n/a'], [null], ['-5']])(
    'an amount of %j is an error, with no way to pay',
    async (repayAmount) => {
      await openScreen('/theHad', replying(BILL, { repayAmount }))
      await button('Try again')
      expect(payButton()).toBeNull()
      expect(document.body.textContent).not.toMatch(/₱|NaN/)
    },
  )

  test('a settled loan has nothing to pay', async () => {
    await openScreen('/theHad', { scenario: 'settled' })
    await screen.findByText('Nothing to pay')
    expect(payButton()).toBeNull()
    expect(document.body.textContent).not.toContain('₱')
  })

  test('the rupee flag changes the sign, a time is dropped from the date, and markup stays text', async () => {
    await openScreen(
      '/theHad',
      replying(BILL, { isRupee: 1, repayDate: '2027-03-26 00:00:00', noticeMsg: '<i>x</i>' }),
    )
    for (const shown of ['₹5,136.50', '2027-03-26', '<i>x</i>']) await screen.findByText(shown)
  })

  test('"Paid, but it does not show" leads to a complaint about this order', async () => {
    await openScreen(ADDRESS, known)
    expect(targetOf(await link(/Paid, but it does not show/))).toMatchObject({
      path: '/complainPageNext',
      query: { orderId: ORDER, topic: 'paid' },
    })
  })
})

describe('the pay code', () => {
  test('its box opens the code screen, and Copy copies it', async () => {
    const { user } = await openScreen(ADDRESS, known)
    expect(targetOf(await link('Kanto Stores'))).toEqual({
      path: '/repaymentOfCode2',
      query: { token: 'genuineLink', productId: '1', orderId: ORDER },
    })
    await user.click(await button('Copy'))
    await screen.findByText('copy success')
    expect(await navigator.clipboard.readText()).toBe(CODE)
  })

  test.each([
    ['genuineLink', BARCODE],
    ['plainBill', CODE],
  ])('in %s, a scanner reads %s from the popup, which then closes', async (scenario, scanned) => {
    const { user } = await openScreen('/theHad', { scenario })
    await user.click(await button('Show barcode'))
    expect(await scanBarcode()).toBe(scanned)
    for (const shown of ['₱5,136.50', 'Example Lending Corp.', CODE])
      within(screen.getByRole('dialog')).getByText(shown)
    await user.click(await button('Close'))
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  })

  test('the saved code stands in when the call fails, with no way to pay a stale amount', async () => {
    const first = await openScreen(ADDRESS, known)
    await screen.findByText(CODE)
    const { user, borrower } = await openScreen(ADDRESS, { ...known, ...failing('offline'), after: first })
    await screen.findByText(/^Saved 2026-12-25 12:0\d/)
    expect(await scanBarcode()).toBe(BARCODE)
    expect(payButton()).toBeNull()
    borrower.faults = []
    await user.click(await button('Try again'))
    await button('Payment Method')
    expect(screen.queryByText(/^Saved/)).toBeNull()
  })

  test('the saved code does not wait out a call that hangs', async () => {
    const first = await openScreen(ADDRESS, known)
    await screen.findByText(CODE)
    await openScreen(ADDRESS, { ...known, ...failing('timeout'), after: first })
    await vi.advanceTimersByTimeAsync(8000)
    await screen.findByText(CODE)
    screen.getByText('loading...')
  })
})

describe('paying', () => {
  test('the first channel is chosen, and the amount goes back as it came', async () => {
    const { user, sent, left } = await openScreen(ADDRESS, {
      ...known,
      ...replying(BILL, { repayAmount: '5,136.5' }),
    })
    await pay(user)
    expect(await left()).toMatchObject({ path: '/sandbox/gateway' })
    expect((await left()).query.token).toBeUndefined()
    expect(sent(PAY)).toEqual([
      { token: 'genuineLink', productId: '1', orderId: ORDER, amount: '5,136.5', channelNumber: '90006' },
    ])
  })

  test('three quick taps open one payment, on the chosen channel', async () => {
    const { user, left, borrower, sent } = await openScreen('/theHad')
    await user.click(await button('Payment Method'))
    await user.click(await screen.findByRole('radio', { name: 'Online banking' }))
    const confirm = await button('Payment')
    for (let tap = 0; tap < 3; tap++) confirm.click()
    await left()
    await user.click(confirm)
    expect(sent(PAY)).toHaveLength(1)
    expect(borrower.payments).toMatchObject([
      { channel: 'Online banking', amount: 513_650, kind: 'repayment' },
    ])
  })

  test.each(['dropped', 'cut', 'badGateway', 'wrongShape'])(
    'after a %s answer the outcome is unknown, and nothing is sent again',
    async (kind) => {
      const { user, sent, visits } = await openScreen(ADDRESS, { ...known, ...failing(kind, PAY) })
      await pay(user)
      expect(targetOf(await link('Check order status'))).toMatchObject({
        path: '/inOf',
        query: { orderId: ORDER },
      })
      await vi.advanceTimersByTimeAsync(120_000)
      expect([sent(PAY).length, visits]).toEqual([1, []])
    },
  )

  test("a refusal shows the server's words and the amount as it now is", async () => {
    const { user, borrower } = await openScreen('/theHad')
    await button('Payment Method')
    borrower.loans[0].periods[0].paid = true
    await pay(user)
    await screen.findByText('The amount due has changed. Please check it.')
    await within(screen.getByRole('dialog')).findByText('₱3,424.34')
  })

  test('a script as the pay address is not followed', async () => {
    const { user, visits } = await openScreen('/theHad', replying(PAY, { payUrl: 'javascript:alert(1)' }))
    await pay(user)
    await screen.findByText(/link cannot be opened/)
    expect(visits).toEqual([])
  })

  test('a gateway that never opens holds the button for a minute, and not for good', async () => {
    const { user, left, sent, visits } = await openScreen('/theHad')
    await pay(user)
    await left()
    await vi.advanceTimersByTimeAsync(30_000)
    await user.click(await button('Payment'))
    await vi.advanceTimersByTimeAsync(1000)
    expect(sent(PAY)).toHaveLength(1)
    await vi.advanceTimersByTimeAsync(30_000)
    await user.click(await button('Payment'))
    await waitFor(() => expect(visits).toHaveLength(2))
  })

  test('back from the gateway, the sheet is closed, the buttons work and the bill is read afresh', async () => {
    const { user, left, comeBack, visits, borrower } = await openScreen('/theHad')
    await pay(user)
    await left()
    comeBack()
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    await pay(user)
    await waitFor(() => expect(visits).toHaveLength(2))
    settle(borrower)
    comeBack()
    await screen.findByText('Nothing to pay')
  })
})

describe('the calendar', () => {
  const CHROME = 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36'
  const using = (userAgent: string) => vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent)

  test.each([
    ['a browser', CHROME, false, true],
    ["the lender's app", CHROME, true, false],
    ['an Android web view', CHROME.replace('K)', 'K; wv)'), false, false],
    ['WeChat', `${CHROME} MicroMessenger/8.0`, false, false],
    ['an iOS web view', 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148', false, false],
  ])('is offered only where a file can be saved: %s', async (_, userAgent, inApp, isOffered) => {
    using(userAgent)
    await openScreen('/theHad', { inApp })
    await button('Payment Method')
    expect(Boolean(screen.queryByText('Add due dates to calendar'))).toBe(isOffered)
  })

  test('is not offered when no due date is still to come', async () => {
    using(CHROME)
    await openScreen('/theHad', {
      inApp: false,
      ...replying(BILL, { periods: null, repayDate: '2026-12-24' }),
    })
    await button('Payment Method')
    expect(screen.queryByText('Add due dates to calendar')).toBeNull()
  })
})
