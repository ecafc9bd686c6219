import { formatMoney, parseMoney } from '../../../lib/money.ts'
import { t } from '../../../messages/t.ts'
import type { Operation } from '../../adapter.ts'
import { currency } from '../../decode.ts'
import { isPayable } from '../../domain/payable.ts'
import { hasUnknownPayoff, nextOf, paidOf, periodsToPay, scheduleOf, stateOf, statusOf } from './figures.ts'
import { dateOf, getAccounts, getLoan, type Loan } from './wire.ts'

function detailsOf(loan: Loan): { label: string; value?: string }[] {
  const principal = parseMoney(loan.principal ?? '')
  return [
    { label: t('loan.number'), value: loan.accountNo },
    {
      label: t('loan.principal'),
      value: principal ? formatMoney(principal, currency.read(loan.currency.code)) : '',
    },
    { label: t('loan.releasedOn'), value: dateOf(loan.timeline?.actualDisbursementDate) },
  ].filter(({ value }) => value)
}

function explanationOf(loan: Loan): string {
  const status = statusOf(loan)
  if (status === 'approved') return t('loan.notReleased')
  if (status === 'closed') return t('loan.closedUnpaid')
  return hasUnknownPayoff(loan) ? t('loan.askForPayoff') : ''
}

export const readOrder: Operation<'readOrder'> = async ({ orderId }, api) => {
  const loan = await getLoan(api, orderId)
  const state = stateOf(loan)
  const { summary } = loan
  return {
    state,
    explanation: explanationOf(loan),
    currency: loan.currency.code,
    productName: loan.loanProductName,
    details: detailsOf(loan),
    next: nextOf(loan),
    paid: paidOf(loan),
    left: state === 'closed' ? undefined : summary?.totalOutstanding,
    credit: Number(loan.totalOverpaid) ? loan.totalOverpaid : undefined,
    lateCharges: Number(summary?.penaltyChargesOutstanding) ? summary?.penaltyChargesOutstanding : undefined,
    instalments: scheduleOf(loan),
  }
}

export const readBill: Operation<'readBill'> = async ({ orderId }, api) => {
  const loan = await getLoan(api, orderId)
  const state = stateOf(loan)
  // A bill of zero would read as "fully paid".
  if (!isPayable(state) && state !== 'settled') api.refuse(t('loan.notPayable'))
  const next = nextOf(loan)
  const owed = hasUnknownPayoff(loan) ? next?.amount : loan.summary?.totalOutstanding
  return {
    amount: Number(loan.totalOverpaid) ? `-${loan.totalOverpaid}` : owed,
    notice: explanationOf(loan),
    currency: loan.currency.code,
    date: next?.date,
    next,
    productName: loan.loanProductName,
    details: detailsOf(loan),
    periods: periodsToPay(loan),
  }
}

export const readLoans: Operation<'readLoans'> = async (_, api) => {
  const accounts = (await getAccounts(api)).sort((one, other) => Number(other.id) - Number(one.id))
  const loans = accounts.map(async (account) => {
    const row = {
      orderId: account.id,
      productId: account.productId,
      productName: account.productName,
      state: statusOf(account),
    }
    if (!isPayable(row.state)) return row
    // Each loan is read too, since the list lacks the currency, the next payment and the full amount that is late.
    const loan = await getLoan(api, account.id)
    return {
      ...row,
      state: stateOf(loan),
      currency: loan.currency.code,
      next: nextOf(loan),
      left: loan.summary?.totalOutstanding,
    }
  })
  const rows = await Promise.all(loans)
  return { loans: [true, false].flatMap((isOpen) => rows.filter(({ state }) => isPayable(state) === isOpen)) }
}
