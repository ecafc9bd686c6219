import type { Bill } from '../../api/domain/repayment.ts'
import { has } from '../../config/settings.ts'
import { parseDay } from '../../lib/dates.ts'
import { type Amount, type Centavos, sum, toDecimal } from '../../lib/money.ts'
import { hasExpired, isLate } from './expiry.ts'
import type { Payment } from './payment.ts'

/** What is due, what closes the loan and what is pending. Every screen that can take money asks here. */

export interface UnpaidPeriod {
  title: string
  /** Its place in the whole schedule, from 1. */
  number: number
  amount: Amount
  date: string
  isNotYetPayable: boolean
}

/** Oldest first. Empty when the server sends no periods, or one whose amount cannot be paid. */
export function unpaidPeriods({ periods }: Bill): UnpaidPeriod[] {
  const unpaid: (UnpaidPeriod & { day: number })[] = []
  for (const [index, { title, amount, date, isPaid, isNotYetPayable }] of periods.entries()) {
    if (isPaid) continue
    if (!amount?.centavos) return []
    unpaid.push({ title, number: index + 1, amount, date, isNotYetPayable, day: parseDay(date) ?? 0 })
  }
  return unpaid.every(({ day }) => day) ? unpaid.sort((one, other) => one.day - other.day) : unpaid
}

export function totalOf(periods: readonly UnpaidPeriod[]): Centavos {
  return sum(periods.map(({ amount }) => amount.centavos))
}

/** The quote for closing the loan early, unless it has expired. */
export function payoffOf({ payoff }: Bill): Bill['payoff'] {
  return has.payoff && payoff?.amount.centavos && !hasExpired(payoff.validUntil) ? payoff : undefined
}

/** This amount, or what closes the loan if that is less. Nobody is asked for more. */
export function atMostClosing(amount: Amount, bill: Bill): Amount {
  const closing = payoffOf(bill)?.amount
  return closing && closing.centavos < amount.centavos ? closing : amount
}

/** All that is still to pay. Some servers bill only the period that is due, so the periods count too. */
export function closingAmount(bill: Bill): Centavos {
  return payoffOf(bill)?.amount.centavos ?? Math.max(bill.amount.centavos, totalOf(unpaidPeriods(bill)))
}

/** What these periods cost together. If the server sent that figure, its exact text is used. */
export function amountFor(chosen: readonly UnpaidPeriod[], bill: Bill): Amount {
  const centavos = totalOf(chosen)
  const sent = [bill.amount, chosen[0]?.amount].find((amount) => amount?.centavos === centavos)
  return atMostClosing(sent ?? { centavos, raw: toDecimal(centavos) }, bill)
}

/** Every late period, or else the next one. */
export function periodsDue(unpaid: readonly UnpaidPeriod[]): UnpaidPeriod[] {
  return unpaid.filter(({ date }, index) => !index || isLate(date))
}

/** What to pay next, with its own date. A bill's own amount may be the whole loan. */
export function dueNow(bill: Bill): { amount: Amount; date: string } {
  const due = periodsDue(unpaidPeriods(bill))
  const next = bill.next ?? { amount: amountFor(due, bill), date: due[0]?.date }
  const { centavos } = next.amount
  const { amount, date } = centavos && centavos <= bill.amount.centavos ? next : bill
  return { amount: atMostClosing(amount, bill), date: date || bill.date }
}

/**
 * The money that the borrower has paid and that has not posted yet. `stated` is the server's own sum, if it sends
 * one. The result is undefined when no payment is pending, and zero when one is but its amount cannot be read.
 */
export function pendingAmount(payments: readonly Payment[], stated?: Amount): Centavos | undefined {
  const pending = payments.filter(({ state }) => state === 'pending')
  const listed = sum(pending.map(({ amount }) => amount?.centavos ?? 0))
  return pending.length || stated?.centavos ? Math.max(listed, stated?.centavos ?? 0) : undefined
}
