import { screen, waitFor, within } from '@testing-library/dom'
import { describe, expect, test, vi } from 'vitest'
import { standingCode } from '../../shared/tooling/sandbox/codes.ts'
import { repayNext } from '../../shared/tooling/sandbox/loanHistory.ts'
import { payoffAmount } from '../../shared/tooling/sandbox/owed.ts'
import { issue, payNow, take } from '../../shared/tooling/sandbox/payments.ts'
import { NOW, openScreen, pass } from '../support/openScreen.ts'
import { BILL, button, failing, link, PAY, pay, replying, scanBarcode } from '../support/repayment.ts'

const features = { payments: true, partPayment: true, payoff: true, loans: true, cancel: true }
const config = { features, loan: { prepayment: { afterTermPercent: 0, afterDays: 0 } } }
const open = (address: string, options = {}) => openScreen(address, { config, ...options })
const offline = (after) => ({ after, ...failing('offline') })
const online = (after) => ({ after, arrange: (borrower) => Object.assign(borrower, { faults: [] }) })
const follow = async (name: RegExp | string, after) =>
  open((await link(name)).getAttribute('href'), { after })

async function getCode(address = '/theHad', options = {}, channel = /Kanto/) {
  const repay = await open(address, options)
  await pay(repay.user, channel)
  return { ...repay, href: (await repay.left()).href }
}

describe('an open code', () => {
  test.each(['/inOf', '/main', '/theHad'])('is the one that %s leads to with no signal', async (path) => {
    const page = await open(path, offline(await getCode()))
    await follow(/^Code to pay ₱1,712.16/, page)
    expect(await scanBarcode()).toContain(page.borrower.payments[0].reference.slice(-8))
  })

  test('outlasts an old receipt, another payment that is started, and another that posts', async () => {
    const first = await getCode('/theHad?pay=own&ownAmount=1000')
    const paid = payNow(first.borrower, first.borrower.loans[0], 30_000)
    const receipt = await open(`/paymentResult?reference=${paid.reference}`, { after: first })
    await screen.findByText('Payment received')
    const voucher = await open(first.href, { after: await getCode('/theHad', { after: receipt }) })
    await scanBarcode()
    await open('/inOf', offline(voucher))
    for (const amount of ['1,000.00', '1,412.16']) await link(new RegExp(`^Code to pay ₱${amount}`))
  })

  test('says that the balance has changed, where the server lists no payments', async () => {
    const plain = { config: {}, scenario: 'gateways' }
    const after = await getCode('/theHad', plain)
    payNow(after.borrower, after.borrower.loans[0], 30_000)
    await open(after.href, { ...plain, after })
    await screen.findByText('Your balance has changed')
    await scanBarcode()
  })

  test('is withheld once it is for more than closes the loan', async () => {
    const after = await getCode('/theHad?pay=all')
    repayNext(after.borrower, after.borrower.loans[0])
    await open(after.href, { after })
    await screen.findByText(/now closes your loan. Do not pay with it/)
    expect(screen.queryByRole('img', { name: 'Barcode' })).toBeNull()
  })

  test('names its loan on a home that has several', async () => {
    const after = await getCode('/theHad', { scenario: 'severalLoans' })
    await open('/main', { scenario: 'severalLoans', after })
    const { loans, payments } = after.borrower
    const { name } = loans.find(({ orderId }) => orderId === payments.at(-1).orderId).product
    await link(new RegExp(`^Code to pay .*${name} · Kanto`))
  })

  test('is shown by another browser', async () => {
    const after = await open('/main', { scenario: 'openCodes' })
    await open((await link(/^Code to pay ₱500.00/)).getAttribute('href'), {
      scenario: 'openCodes',
      after,
    })
    await scanBarcode()
  })

  test.each([
    ['pending', 'posting', 'Your payment is on its way'],
    ['cancelled at the gateway', 'failed', 'This payment did not go through'],
    ['paid', 'paid', 'Payment received'],
  ])('is no longer offered once it is %s', async (_, state, words) => {
    const after = await getCode()
    Object.assign(after.borrower.payments[0], { state, postingMs: 1e9 })
    const voucher = await open(after.href, { after })
    await screen.findByText(words)
    await open('/theHad', offline(voucher))
    await screen.findByText('This did not load')
    expect(screen.queryByText(/^Code to pay ₱1,712.16$/)).toBeNull()
  })

  test('whose expiry cannot be read is not good for ever', async () => {
    const after = await getCode('/theHad', replying(PAY, { expireTime: 'bukas ng umaga' }))
    vi.setSystemTime(NOW + 25 * 3_600_000)
    await open(after.href, offline(after))
    await screen.findByText('This code has expired')
  })

  test("says that a late borrower's may fall short tomorrow", async () => {
    const options = { scenario: 'overdue' }
    const after = await getCode('/theHad', options)
    await open(after.href, { ...options, after })
    await screen.findByText(/This amount is for 2026-12-25. If you pay later/)
  })

  test('answers I have paid by itself with no signal', async () => {
    const after = await getCode()
    const { user, visits } = await open(after.href, offline(after))
    await user.click(await button('I have paid'))
    await screen.findByText(/Keep your slip, and do not pay again/)
    expect(visits).toEqual([])
  })
})

describe('a pending payment', () => {
  test.each([
    '/theHad',
    '/singerThe',
    '/buildingTallest',
    '/objectIl',
    '/putf',
    '/repaymentWay',
    '/repaymentOfCode2',
    '/repaymentOfCode?payCode=X1&repayAmount=5',
    '/carpmm?amount=1712.16',
  ])('is shown on %s', async (address) => {
    await open(address, { scenario: 'latePosting' })
    await screen.findByText('Your payment of ₱1,712.16 has not been posted yet. Do not pay it again.')
  })

  test('makes the button say that this would be a further payment', async () => {
    await open('/singerThe', { scenario: 'latePosting', config: { ...config, language: 'en' } })
    await button(/^Pay ₱[\d,.]+ more$/)
  })

  test('that is heard of late stops the first tap, and not the second', async () => {
    const scenario = 'latePosting'
    const after = await open('/theOtto', { scenario, ...replying(BILL, { pendingAmount: undefined }) })
    const { answer } = after.sandbox
    let release: () => void
    const held = new Promise<void>((resolve) => {
      release = resolve
    })
    after.sandbox.answer = (request) =>
      request.path.endsWith('/payments') ? held.then(() => answer(request)) : answer(request)
    const { user, sent } = await open('/theHad', { scenario, after })
    await pay(user)
    release()
    await within(screen.getByRole('dialog')).findByText(/has not been posted yet/)
    expect(sent(PAY)).toEqual([])
    await user.click(await button('Payment'))
    await waitFor(() => expect(sent(PAY)).toHaveLength(1))
  })
})

describe('the result', () => {
  test('is asked for with the whole session, when the gateway returns only its token', async () => {
    const options = { config: { ...config, api: { sessionIn: 'storage' } }, inApp: false }
    const after = await getCode('/theHad?token=demo&userId=11&deviceId=d7', options, /Bulsa/)
    await open('/paymentResult?token=demo', { ...options, after })
    const calls = vi.spyOn(globalThis, 'fetch')
    await after.user.click(await button('Check again'))
    await waitFor(() => expect(calls).toHaveBeenCalled())
    const { searchParams } = new URL(String(calls.mock.calls[0][0]), location.href)
    expect(Object.fromEntries(searchParams)).toMatchObject({ token: 'demo', userId: '11', deviceId: 'd7' })
  })

  test("of the bill's own code is its receipt", async () => {
    const voucher = await open('/repaymentOfCode2')
    const { borrower } = voucher
    const address = (await link('I have paid')).getAttribute('href')
    const paidWith = standingCode(borrower, borrower.loans[0], 'repayment').payCode
    take(
      borrower,
      issue(borrower, borrower.loans[0], { kind: 'repayment', amount: 50_000, channel: '', paidWith }),
    )
    await open(address, { after: voucher })
    await screen.findByText('Payment received')
  })

  test.each(['this', 'another'])("of a gateway's own id is its receipt, in %s browser", async (which) => {
    const after = await getCode('/theHad', {}, /Bulsa/)
    const [payment] = after.borrower.payments
    take(after.borrower, payment)
    if (which === 'another') localStorage.clear()
    const id = which === 'this' ? 'pi_unlisted' : `pi_${payment.reference.slice(-8)}`
    await open(`/paymentResult?payment_intent_id=${id}`, { after })
    await screen.findByText('Payment received')
  })

  test.each([
    ['/paymentResult?reference=202612250000007315', 'This payment was reversed'],
    ['/inOf', 'Your payment of ₱1,712.16 was reversed, so it no longer counts toward your loan.'],
  ])('of a reversal is told on %s', async (address, words) => {
    await open(address, { scenario: 'reversedPayment' })
    await screen.findByText(words)
  })
})

describe('what is asked for', () => {
  test.each(['/repaymentOfCode2', '/repaymentWay', '/carpmm?amount=5136.50', '/buildingTallest?chosen=1x3'])(
    'on %s is no more than closes the loan',
    async (address) => {
      const { borrower } = await open(address)
      const closing = (payoffAmount(borrower, borrower.loans[0]) / 100).toLocaleString('en', {
        minimumFractionDigits: 2,
      })
      expect(closing).not.toBe('5,136.50')
      await screen.findByText(`₱${closing}`)
      expect(screen.queryByText('₱5,136.50')).toBeNull()
    },
  )

  test('on the last instalment is the payoff, and an instalment that is weeks away is not "Due now"', async () => {
    const after = await open('/theHad')
    await screen.findByRole('radio', { name: /Next payment/ })
    for (const _ of [1, 2]) repayNext(after.borrower, after.borrower.loans[0])
    const { user, sent, borrower } = await open('/theHad', { after })
    const closing = payoffAmount(borrower, borrower.loans[0])
    expect(closing).toBeLessThan(171_217)
    await pay(user)
    await waitFor(() => expect(sent(PAY)).toMatchObject([{ amount: (closing / 100).toFixed(2) }]))
  })
})

describe('a channel', () => {
  test('is told from another of the same name', async () => {
    const repayList = [90006, 90008].map((channel_number) => ({ name: 'Bank', channel_number }))
    const { user, sent } = await open('/theHad', replying(BILL, { repayList }))
    await user.click(await button('Payment Method'))
    await user.click((await screen.findAllByRole('radio', { name: /Bank/ }))[1])
    await user.click(await button('Payment'))
    await waitFor(() => expect(sent(PAY)).toMatchObject([{ channelNumber: '90008' }]))
  })

  test('says what it takes, and is not sent less', async () => {
    const { user, sent } = await open('/theHad?pay=own&ownAmount=10', replying(BILL, { minAmount: '1' }))
    await pay(user, /Kanto Stores.*Takes ₱50.00 or more/)
    await pass(100)
    expect(sent(PAY)).toEqual([])
  })

  test("opens a real wallet's app with no setting", async () => {
    const { href } = await getCode(
      '/theHad',
      { config: {}, ...replying(PAY, { payUrl: 'gcash://pay/1' }) },
      /Bulsa/,
    )
    expect(href).toBe('gcash://pay/1')
  })
})

describe('a start with no clear answer', () => {
  const keysOf = ({ received }) =>
    new Set(received.flatMap(({ headers }) => headers['idempotency-key'] ?? []))
  const UNKNOWN = 'We do not know if it went through'

  test.each([302, 303, 408, 425, 429, 'followed'])(
    'is what %s means, whatever the body says',
    async (status) => {
      const { user } = await open('/theHad')
      await button('Payment Method')
      const reach = fetch
      vi.stubGlobal('fetch', async (address, init) => {
        if (!String(address).includes(PAY)) return reach(address, init)
        const body = JSON.stringify(status === 'followed' ? { code: 0, data: { payUrl: '/x' } } : { code: 7 })
        const { headers, body: stream } = new Response(body)
        return { status: Number(status) || 200, redirected: status === 'followed', headers, body: stream }
      })
      await pay(user)
      await screen.findByText(UNKNOWN)
    },
  )

  test('is settled by the list, which names its key', async () => {
    const after = await open('/theHad', failing('dropped', PAY))
    await pay(after.user, /Kanto/)
    await screen.findByText(UNKNOWN)
    await open('/theHad', online(after))
    await link(/^Code to pay ₱1,712.16/)
    expect(screen.queryByText(UNKNOWN)).toBeNull()
  })

  test('outlasts a logout and a change of language, and is repeated as it was', async () => {
    const first = await open('/theHad?userId=7', failing('offline', PAY))
    await pay(first.user)
    await screen.findByText(UNKNOWN)
    ;(await import('../../shared/platform/logOut.ts')).logOut()
    await screen.findByText('This page is signed out')
    const elsewhere = { ...config, routes: { '/paymentResult': '/resulta' } }
    const { user, left, sent, borrower } = await open('/theHad?userId=7', {
      ...online(first),
      config: elsewhere,
    })
    await screen.findByText(UNKNOWN)
    await pay(user)
    await left()
    expect([keysOf(borrower).size, new Set(sent(PAY).map(({ returnUrl }) => returnUrl)).size]).toEqual([1, 1])
  })

  test('follows the borrower to the order and back with no storage', async () => {
    vi.stubGlobal('localStorage', null)
    const first = await open('/theHad', failing('offline', PAY))
    await pay(first.user)
    const order = await follow('Check order status', first)
    await order.user.click(await button('REPAY'))
    await open((await order.left()).href, { after: order })
    await screen.findByText(UNKNOWN)
  })
})

test("a rollover's fee is not counted as repaid", async () => {
  await open('/inOf', {
    arrange: (borrower) =>
      take(borrower, issue(borrower, borrower.loans[0], { kind: 'rollover', amount: 15_000, channel: '' })),
  })
  await screen.findByText(/₱0.00 paid/)
})

test('a cancelled loan that is returned late says why the sum is higher', async () => {
  const { cancel, age } = await import('../../shared/tooling/sandbox/loans.ts')
  await open('/loanHelp', { arrange: ({ loans: [loan] }) => [cancel(loan), age(loan, 5)] })
  await screen.findByText(/The date to return it has passed/)
  screen.getByText('Late charges')
})
