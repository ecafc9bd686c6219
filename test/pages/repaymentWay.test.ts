import { screen, waitFor } from '@testing-library/dom'
import { describe, expect, test, vi } from 'vitest'
import { inboxOf } from '../../shared/tooling/sandbox/inbox.ts'
import { reverse } from '../../shared/tooling/sandbox/posting.ts'
import { openScreen, pass } from '../support/openScreen.ts'
import { failing, replying, settle, targetOf } from '../support/repayment.ts'
import { storedNames } from '../support/stored.ts'

const [WAYS, COMMIT, CONFIRM, ALIPAY] = ['way', 'commit', 'confirm', 'huichao'].map(
  (name) => `/api/v1/youmi/youmi-api/service/loan/repayment-${name}`,
)
const ADDRESS = '/repaymentWay?amount=513650'
const [ASKS_FOR_CODE, PAYS_AT_ONCE] = [/Bangko Halimbawa/, /Palayan/]

const button = (name: string | RegExp) => screen.findByRole('button', { name })
const codeField = () => screen.findByLabelText<HTMLInputElement>('Verification code')
const paid = ({ loans }) => loans[0].paid
const tapThrice = (target: HTMLElement) => [1, 2, 3].map(() => target.click())

async function payWith({ user }, way: RegExp) {
  await user.click(await screen.findByRole('radio', { name: way }))
  tapThrice(await button('Repay ₱5,136.50'))
}

async function awaitingCode() {
  const opened = await openScreen(ADDRESS)
  await payWith(opened, ASKS_FOR_CODE)
  await codeField()
  return { ...opened, latestCode: () => inboxOf(opened.borrower)[0].code }
}

/** Every later call gets this answer. */
function answerWith(reply: object) {
  vi.stubGlobal('fetch', async () => Response.json(reply))
}

describe('the amount', () => {
  const asSpecified = replying(WAYS, { amount: undefined })

  test.each([
    ['?amount=171217', asSpecified, '₱1,712.17'],
    ['?amount=5&isRupee=1', asSpecified, '₹0.05'],
    ['?amount=500000&couponId=9', {}, '₱5,000.00'],
    ['', {}, '₱5,136.50'],
  ])('of "%s" is in minor units', async (query, options, shown) => {
    await openScreen(`/repaymentWay${query}`, options)
    await button(`Repay ${shown}`)
  })

  test.each(['n/a', '0', '-5', '12.50'])('%s cannot be paid', async (amount) => {
    await openScreen(`/repaymentWay?amount=${amount}`, asSpecified)
    await screen.findByText('This link has no amount to repay')
    expect(screen.queryByRole('button')).toBeNull()
  })

  test("the server's wins over a link's and says so; a smaller one can still be chosen", async () => {
    const { user, borrower, comeBack } = await openScreen('/repaymentWay?amount=171216')
    await screen.findByText('The link says ₱1,712.16, but you now owe ₱5,136.50.')
    await button('Repay ₱5,136.50')
    await user.click(await button('Pay ₱1,712.16 instead'))
    await button('Repay ₱1,712.16')
    settle(borrower)
    comeBack()
    await screen.findByText('Nothing to pay')
  })

  test('a link that was paid does not ask again, even where the server names no amount', async () => {
    const first = await openScreen(ADDRESS, asSpecified)
    await payWith(first, PAYS_AT_ONCE)
    await first.left()
    const { user } = await openScreen(ADDRESS, { after: first })
    await screen.findByText('Payment sent')
    expect(screen.queryByRole('radio')).toBeNull()
    await user.click(await button('Make another payment'))
    await button(/^Repay/)
  })

  test('a payment that was sent and then reversed says so', async () => {
    const config = { features: { payments: true } }
    const first = await openScreen(ADDRESS, { config })
    await payWith(first, PAYS_AT_ONCE)
    await first.left()
    reverse(first.borrower, first.borrower.payments.at(-1))
    await openScreen(ADDRESS, { config, after: first })
    await screen.findByText(
      'Your payment of ₱5,136.50 was reversed, so it no longer counts toward your loan.',
    )
    await button('Make another payment')
  })
})

describe('choosing', () => {
  test('a card must be chosen first', async () => {
    const { user, sent } = await openScreen(ADDRESS)
    await user.click(await button(/^Repay/))
    await screen.findByText('Please choose a bank card first')
    expect(screen.getAllByRole('radio')[0].getAttribute('aria-invalid')).toBe('true')
    expect(sent(COMMIT)).toEqual([])
  })

  test('no card list leads to binding one, and the list is read afresh on return', async () => {
    const arrange = ({ overrides }) => Object.assign(overrides, { [WAYS]: { cardList: null, alipay: [] } })
    const { borrower, comeBack } = await openScreen(ADDRESS, { scenario: 'accountBound', arrange })
    await screen.findByText('You have no bank card yet')
    expect(screen.queryByRole('radio')).toBeNull()
    expect(targetOf(screen.getByRole('link', { name: 'Add a bank card' }))).toMatchObject({
      path: '/ceq',
      query: { next: ADDRESS },
    })
    delete borrower.overrides[WAYS]
    comeBack()
    await screen.findByRole('radio', { name: 'Isla Savings Bank Ending in 7890' })
  })

  test('three taps pay once with a card that needs no code, and lead to the order', async () => {
    const opened = await openScreen(`${ADDRESS}&couponId=9`)
    await payWith(opened, PAYS_AT_ONCE)
    expect(await opened.left()).toMatchObject({ path: '/inOf', mode: 'replace' })
    expect(opened.sent(COMMIT)).toEqual([
      {
        token: 'demo',
        amount: '513650',
        couponId: '9',
        bankName: 'Palayan Rural Bank',
        bankCode: '103',
        cardId: '12',
        cardNo: '000022220937',
        repayToken: '',
        sendMsg: '0',
      },
    ])
    expect(paid(opened.borrower)).toBe(513650)
    opened.comeBack()
    await screen.findByText('Payment sent')
    expect(screen.queryByRole('button', { name: /^Repay/ })).toBeNull()
  })

  test('three taps on Alipay ask for one link, which gets no session', async () => {
    const opened = await openScreen(`${ADDRESS}&userId=7`)
    await payWith(opened, /Alipay/)
    const { path, query } = await opened.left()
    expect([path, Object.keys(query)]).toEqual(['/sandbox/gateway', ['reference']])
    expect(opened.sent(ALIPAY)).toMatchObject([{ userId: '7', amount: '513650' }])
  })

  test.each([
    [{ code: '800005', message: 'x' }, 'Duplicate request. Check your order before you pay again.'],
    [{ code: '800001', message: 'Not enough funds' }, 'Not enough funds'],
    [{ code: '800001' }, 'error'],
  ])('the answer %j shows "%s"', async (reply, message) => {
    const opened = await openScreen(ADDRESS)
    await button(/^Repay/)
    answerWith(reply)
    await payWith(opened, PAYS_AT_ONCE)
    await screen.findAllByText(message)
    expect(opened.visits).toEqual([])
  })

  test('needValid is also read beside the result code', async () => {
    const opened = await openScreen(ADDRESS)
    await button(/^Repay/)
    answerWith({ code: '00', needValid: '1', repayRecordId: 4, repayToken: 't' })
    await payWith(opened, PAYS_AT_ONCE)
    await screen.findByRole('dialog', { name: 'Confirm your payment' })
  })

  test.each(['dropped', 'cut', 'timeout'])(
    'a %s answer is an unknown outcome, never sent again',
    async (kind) => {
      const opened = await openScreen(ADDRESS, {
        arrange: ({ faults }) => faults.push({ kind, path: COMMIT }),
      })
      await payWith(opened, PAYS_AT_ONCE)
      await waitFor(() => expect(opened.sent(COMMIT)).toHaveLength(1))
      await pass(120_000)
      await screen.findByRole('link', { name: 'Check order status' })
      expect([opened.sent(COMMIT).length, paid(opened.borrower)]).toEqual([1, 513650])
    },
  )
})

describe('the verification code', () => {
  test('pays only once it is confirmed, and once for three taps', async () => {
    const { user, borrower, sent, left, latestCode } = await awaitingCode()
    expect(paid(borrower)).toBe(0)
    await user.type(await codeField(), latestCode().replace(/^.../, '$& '))
    tapThrice(await button('Confirm'))
    expect(await left()).toMatchObject({ path: '/inOf' })
    expect(sent(CONFIRM)).toMatchObject([
      { verifyCode: latestCode(), repaymentRecordId: borrower.payments[0].reference },
    ])
    expect(paid(borrower)).toBe(513650)
  })

  test.each([
    ['12345', 'The code has at least 6 characters', 0],
    ['000000', 'Wrong verification code', 1],
    ['AB34567', 'Wrong verification code', 1],
  ])('%s is kept and marked with "%s"', async (code, message, calls) => {
    const { user, sent, borrower } = await awaitingCode()
    const field = await codeField()
    await user.type(field, code)
    await user.click(await button('Confirm'))
    await waitFor(() => expect(screen.getAllByText(message)).toHaveLength(2))
    expect([field.value, field.getAttribute('aria-invalid')]).toEqual([code, 'true'])
    expect([sent(CONFIRM).length, paid(borrower)]).toEqual([calls, 0])
  })

  test('can be sent again after 60 s by the clock, for the same payment', async () => {
    const { user, sent, comeBack, borrower } = await awaitingCode()
    await user.click(await button(/^Resend in [56]\ds$/))
    expect(sent(COMMIT)).toHaveLength(1)
    vi.setSystemTime(Date.now() + 60_000)
    comeBack()
    tapThrice(await button('Resend code'))
    await button(/^Resend in [56]\ds$/)
    expect(sent(COMMIT).map(({ sendMsg }) => sendMsg)).toEqual(['0', '1'])
    expect([inboxOf(borrower).length, borrower.payments.length]).toEqual([2, 1])
  })

  test('is still asked for after a reload, with the time that is left', async () => {
    const first = await awaitingCode()
    const later = Date.now() + 40_000
    const { user, left } = await openScreen(ADDRESS, { after: first, arrange: () => vi.setSystemTime(later) })
    await button(/^Resend in (20|1?\d)s$/)
    await user.type(await codeField(), first.latestCode())
    await user.click(await button('Confirm'))
    await left()
    expect([paid(first.borrower), first.sent(COMMIT).length]).toEqual([513650, 1])
  })

  test.each(['/repaymentWay?amount=171217', `${ADDRESS}&token=other`])(
    'is not asked for at %s',
    async (address) => {
      await openScreen(address, { after: await awaitingCode(), ...replying(WAYS, { amount: undefined }) })
      await button(/^Repay/)
      expect(screen.queryByRole('dialog')).toBeNull()
    },
  )

  test('Cancel pays nothing, forgets the payment and resets the timer', async () => {
    const { user, borrower } = await awaitingCode()
    await pass(30_000)
    await user.click(await button('Cancel'))
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    expect([paid(borrower), storedNames().length]).toEqual([0, 0])
    await user.click(await button(/^Repay/))
    await button(/^Resend in [56]\ds$/)
  })

  test('a lost answer to Confirm is still unknown after a reload, and confirming again is the same request', async () => {
    const first = await awaitingCode()
    const { borrower, latestCode } = first
    borrower.faults = [{ kind: 'dropped', path: CONFIRM }]
    await first.user.type(await codeField(), latestCode())
    await first.user.click(await button('Confirm'))
    await screen.findByText('We do not know if it went through')
    borrower.faults = []
    const { user, left } = await openScreen(ADDRESS, {
      after: first,
      ...replying(WAYS, { amount: undefined }),
    })
    await screen.findByText('We do not know if it went through')
    await user.type(await codeField(), latestCode())
    await user.click(await button('Confirm'))
    expect(await left()).toMatchObject({ path: '/inOf' })
    expect([paid(borrower), borrower.payments.length]).toEqual([513650, 1])
  })
})

describe('a card that may have been debited', () => {
  test('blocks a second card payment, on a new visit too, until the borrower has checked', async () => {
    const first = await openScreen(ADDRESS, failing('dropped', COMMIT))
    await payWith(first, PAYS_AT_ONCE)
    await screen.findByText('We do not know if it went through')
    const again = await openScreen(ADDRESS, { after: first, ...replying(WAYS, { amount: undefined }) })
    await payWith(again, ASKS_FOR_CODE)
    await button('I checked. Start afresh')
    expect(again.sent(COMMIT)).toHaveLength(1)
  })

  test('is offered again after a refusal', async () => {
    const after = await openScreen(ADDRESS, failing('refused', COMMIT))
    await payWith(after, PAYS_AT_ONCE)
    await screen.findByText(/service is busy/)
    await openScreen(location.href, { after })
    await button(/^Repay/)
  })
})
