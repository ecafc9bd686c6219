import { expect, test } from 'vitest'
import { createFineract } from '../../standIns/fineract.ts'
import type { Loan } from '../../standIns/fineractLoan.ts'
import { manilaDate } from '../../standIns/server.ts'
import { runOn } from '../../support/onFineract.ts'

const ask = (name: string, loans: Loan[], input: object = { orderId: '1' }, options = {}) =>
  runOn(createFineract(loans), name, input, options)

const repaid = (centavos: number, daysAgo = 1) => ({ type: 'repayment', centavos, daysAgo }) as const

/** The statuses are those of Fineract's LoanStatus.java. */
test.each([
  [0, 'unknown', undefined],
  [100, 'inReview', undefined],
  [200, 'approved', undefined],
  [300, 'active', 636_150],
  [303, 'active', 636_150],
  [304, 'active', 636_150],
  [400, 'cancelled', undefined],
  [500, 'declined', undefined],
  [600, 'settled', 0],
  [601, 'closed', undefined],
  [602, 'closed', undefined],
  [700, 'settled', -5000],
])('status %i is %s, with a bill of %s', async (status, state, owed) => {
  const loans = [{ id: 1, status, entries: { 600: [repaid(636_150)], 700: [repaid(641_150)] }[status] }]
  const order = await ask('readOrder', loans)
  expect([order.state, order.credit]).toEqual([state, status === 700 ? 5000 : undefined])
  if (state === 'closed') expect([order.left, order.instalments]).toEqual([undefined, []])
  expect(await ask('readBill', loans)).toMatchObject(
    owed === undefined ? { kind: 'refused' } : { amount: owed },
  )
})

test('a late loan asks for all that is late, grace days or not, in its own currency', async () => {
  const loans = [{ id: 1, status: 300, age: 65, currency: 'USD', entries: [repaid(100_000)] }]
  const next = { amount: 324_100, date: manilaDate(-35) }
  const instalments = [
    { amount: 112_050, date: manilaDate(-35), isPaid: false },
    { amount: 212_050, date: manilaDate(-5), isPaid: false },
    { amount: 212_050, date: manilaDate(25), isPaid: false },
  ]
  const currency = 'USD\u00A0'
  const order = await ask('readOrder', loans)
  expect(order).toMatchObject({ state: 'overdue', currency, next, paid: 100_000, left: 536_150, instalments })
  expect(order.details).toContainEqual({ label: 'Loan amount', value: `${currency}6,000.00` })
  expect(await ask('readBill', loans)).toMatchObject({
    amount: 536_150,
    currency,
    next,
    periods: instalments,
  })
})

test('a schedule that does not add up to the balance is left out', async () => {
  const edit = (loan) => ({
    ...loan,
    repaymentSchedule: { periods: loan.repaymentSchedule.periods.slice(0, 2) },
  })
  const loans = [{ id: 1, status: 300, age: 70, entries: [repaid(212_050)] }]
  expect(await ask('readOrder', loans, undefined, { edit })).toMatchObject({
    instalments: [],
    left: 424_100,
    next: { amount: 212_050 },
  })
})

test("the list gives each open loan's currency and next payment", async () => {
  const loans = [
    { id: 1, status: 600 },
    { id: 2, status: 300, age: 10, currency: 'USD' },
    { id: 3, status: 200 },
  ]
  expect((await ask('readLoans', loans, {})).loans).toMatchObject([
    {
      orderId: '2',
      state: 'active',
      currency: 'USD\u00A0',
      left: 636_150,
      next: { amount: 212_050, date: manilaDate(20) },
    },
    { orderId: '3', state: 'approved' },
    { orderId: '1', state: 'settled' },
  ])
  expect(await ask('readLoans', [], {})).toEqual({ loans: [], hasMore: false })
})

test("payments are the borrower's own, newest first, and never under another currency's sign", async () => {
  const entries = [
    { type: 'repaymentAtDisbursement', centavos: 1, daysAgo: 40 },
    repaid(200, 9),
    { type: 'accrual', centavos: 3, daysAgo: 8 },
    { ...repaid(4, 7), isReversed: true },
    { type: 'waiver', centavos: 5, daysAgo: 6 },
    repaid(600, 2),
  ]
  const loan = { id: 1, status: 300, age: 40, entries }
  const writtenOff = {
    id: 2,
    status: 601,
    entries: [{ type: 'recoveryRepayment', centavos: 700, daysAgo: 5 }],
  }
  expect((await ask('readPayments', [loan, writtenOff])).payments).toMatchObject([
    { amount: 600, time: manilaDate(-2), reference: 'OR-1-6', channel: 'E-wallet', state: 'posted' },
    { amount: 4, state: 'reversed' },
    { amount: 200 },
  ])
  const all = await ask('readPayments', [loan, writtenOff], {})
  expect(all.payments.map(({ amount }) => amount)).toEqual([600, 700, 4, 200])
  expect(await ask('readPayments', [loan, { ...writtenOff, currency: 'USD' }], {})).toMatchObject({
    kind: 'refused',
  })
})

test('a loan in its grace days is late, though the summary does not say so yet', async () => {
  const loans = [{ id: 1, status: 300, age: 32 }]
  const late = { state: 'overdue', next: { amount: 212_050, date: manilaDate(-2) } }
  expect([await ask('readOrder', loans), ...(await ask('readLoans', loans, {})).loans]).toMatchObject([
    late,
    late,
  ])
})

test('fees that were kept back at release are not shown as paid', async () => {
  const fee = { type: 'repaymentAtDisbursement', centavos: 60_000, daysAgo: 3 }
  const paidAfter = async (...entries) =>
    (await ask('readOrder', [{ id: 1, status: 300, age: 3, entries }])).paid
  expect([await paidAfter(fee), await paidAfter(fee, repaid(5000))]).toEqual([0, 5000])
})

test.each([
  [3, 212_050, /contact us for the exact amount/],
  [65, 424_100, /contact us for the exact amount/],
  [95, 636_150, /^$/],
])('with interest recalculation, the bill on day %i is only what is due: %i', async (age, amount, notice) => {
  const bill = await ask('readBill', [{ id: 1, status: 300, age, recalculatesInterest: true }])
  expect([bill.amount, bill.payoff, bill.notice]).toEqual([amount, undefined, expect.stringMatching(notice)])
  const payable = bill.periods.filter(({ isNotYetPayable }) => !isNotYetPayable)
  expect(payable.reduce((total, period) => total + period.amount, 0)).toBe(amount)
})

test.each([
  ['chargeback', 1000, 0, ['2000 posted', '1000 reversed']],
  ['chargeback', 300, 0, ['2000 posted', '300 reversed', '700 posted']],
  ['refundForActiveLoan', 2000, undefined, ['2000 reversed', '1000 posted']],
  ['refund', 2500, undefined, ['2000 reversed', '500 reversed', '500 posted']],
  ['creditBalanceRefund', 50, undefined, ['50 reversed', '1950 posted', '1000 posted']],
])('after a %s of %i, that much is no longer paid', async (type, centavos, of, rows) => {
  const entries = [repaid(1000, 9), repaid(2000, 5), { type, centavos, daysAgo: 1, of }]
  const { payments } = await ask('readPayments', [{ id: 1, status: 300, age: 10, entries }])
  expect(payments.map(({ amount, state }) => `${amount} ${state}`)).toEqual(rows)
  expect(new Set(payments.map(({ reference }) => reference)).size).toBe(rows.length)
})

test('a payment that was charged back is owed again, and is no part of what was paid', async () => {
  const entries = [repaid(212_050), { type: 'chargeback', centavos: 212_050, daysAgo: 0, of: 0 }]
  expect(await ask('readOrder', [{ id: 1, status: 300, entries }])).toMatchObject({ paid: 0, left: 636_150 })
})

test.each([
  ["another's loan", '2'],
  ['an id that is a path', '../clients'],
])('%s shows no loan', async (_, orderId) => {
  expect((await ask('readOrder', [{ id: 1, status: 300 }], { orderId })).message).toContain('could not find')
})
