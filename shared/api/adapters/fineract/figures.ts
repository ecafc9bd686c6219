import { sum, toDecimal } from '../../../lib/money.ts'
import type { Given } from '../../adapter.ts'
import type { Instalment, NextPayment, OrderState } from '../../domain/order.ts'
import { isPayable } from '../../domain/payable.ts'
import type { Bill } from '../../domain/repayment.ts'
import { type Account, centavosOf, dateOf, type Loan, type Period } from './wire.ts'

/** Fineract's whole `LoanStatus` list, but for 0, which is its "invalid". */
const STATES: Record<string, OrderState> = {
  100: 'inReview',
  200: 'approved',
  300: 'active',
  303: 'active', // moving to another branch, and still owed
  304: 'active', // that move is on hold
  400: 'cancelled', // withdrawn by the client
  500: 'declined',
  600: 'settled',
  601: 'closed', // written off
  602: 'closed', // rescheduled, with an amount outstanding
  700: 'settled', // overpaid
}

export function statusOf({ status }: Account): OrderState {
  return STATES[status.id] ?? 'unknown'
}

function periodsOf({ repaymentSchedule }: Loan): Period[] {
  return repaymentSchedule?.periods.filter(({ period }) => period) ?? []
}

/** True if the schedule adds up to what is owed. A partial schedule would make the loan look nearer its end. */
function hasWholeSchedule(loan: Loan): boolean {
  const left = sum(periodsOf(loan).map((period) => centavosOf(period.totalOutstandingForPeriod)))
  return Boolean(loan.summary) && left === centavosOf(loan.summary?.totalOutstanding)
}

/**
 * All that is late. The schedule's figures are worked out at each read. The summary's come from a nightly job and
 * leave out instalments in their grace days, so they serve only when the schedule cannot.
 */
function lateOf(loan: Loan): Given<NextPayment> | undefined {
  const { totalOverdue, overdueSinceDate } = loan.summary ?? {}
  const late = hasWholeSchedule(loan) ? periodsOf(loan) : [{ totalOverdue, dueDate: overdueSinceDate }]
  const oldest = late.find((period) => centavosOf(period.totalOverdue))
  const amount = toDecimal(sum(late.map((period) => centavosOf(period.totalOverdue))))
  return oldest && { amount, date: dateOf(oldest.dueDate) }
}

export function stateOf(loan: Loan): OrderState {
  const status = statusOf(loan)
  return status === 'active' && lateOf(loan) ? 'overdue' : status
}

export function nextOf(loan: Loan): Given<NextPayment> | undefined {
  if (!isPayable(statusOf(loan))) return undefined
  const next = periodsOf(loan).find(({ complete }) => !complete)
  return lateOf(loan) ?? (next && { amount: next.totalOutstandingForPeriod, date: dateOf(next.dueDate) })
}

/** With recalculation, the balance includes interest for days that an early payment would never be charged. */
export function hasUnknownPayoff(loan: Loan): boolean {
  const isRunning = periodsOf(loan).some((period) => !period.complete && !centavosOf(period.totalOverdue))
  const isAllLate = hasWholeSchedule(loan) && !isRunning
  return Boolean(loan.isInterestRecalculationEnabled) && isPayable(statusOf(loan)) && !isAllLate
}

/** `totalRepayment` counts the fees that were kept back at release, and payments that were charged back. */
export function paidOf({ summary }: Loan): string | undefined {
  if (!summary) return undefined
  const { feeChargesDueAtDisbursementCharged, principalAdjustments, feeAdjustments, penaltyAdjustments } =
    summary
  const notPaid = [
    feeChargesDueAtDisbursementCharged,
    principalAdjustments,
    feeAdjustments,
    penaltyAdjustments,
  ]
  return toDecimal(Math.max(0, centavosOf(summary.totalRepayment) - sum(notPaid.map(centavosOf))))
}

export function scheduleOf(loan: Loan): Given<Instalment>[] {
  // A write-off marks each period complete, paid or not.
  if (statusOf(loan) === 'closed' || !hasWholeSchedule(loan)) return []
  return periodsOf(loan).map(({ complete, dueDate, totalPaidForPeriod, totalOutstandingForPeriod }) => ({
    amount: complete ? totalPaidForPeriod : totalOutstandingForPeriod,
    date: dateOf(dueDate),
    isPaid: complete,
  }))
}

/** While the payoff is unknown, only what is due may be paid, since the whole schedule would overpay the loan. */
export function periodsToPay(loan: Loan): Given<Bill['periods']> {
  const periods = periodsOf(loan)
  const next = periods.find(({ complete }) => !complete)
  const mayPay = (period?: Period): boolean => period === next || centavosOf(period?.totalOverdue) > 0
  return scheduleOf(loan).map((instalment, index) => ({
    ...instalment,
    isNotYetPayable: hasUnknownPayoff(loan) && !instalment.isPaid && !mayPay(periods[index]),
  }))
}
