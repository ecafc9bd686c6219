import type { Amount } from '../../lib/money.ts'
import {
  amount,
  balance,
  both,
  currency,
  type Decoded,
  date,
  flag,
  list,
  mapped,
  maybe,
  principal,
  record,
  required,
  shape,
  text,
} from '../decode.ts'
import type { LoanIds, Money, Read } from '../operation.ts'
import { type Action, action } from './action.ts'
import { detailRows } from './parts.ts'

export type Purpose = 'repayment' | 'rollover'

const channel = shape({
  id: required,
  name: required,
  logo: text,
  /** What the channel adds on top. It is no part of the amount that is sent. */
  fee: maybe(amount),
  /** How long a payment takes to show, in the server's words. */
  postingTime: text,
  /** The least and the most that it takes. */
  least: maybe(amount),
  most: maybe(amount),
})
export type Channel = Decoded<typeof channel>

export const payCode = record(
  {
    code: required,
    /** What the bars encode. Some stores scan a reference that differs from the code. */
    barcode: text,
    provider: text,
    logo: text,
    expiry: date,
    guides: list(shape({ title: text, ways: list(shape({ name: text, steps: list(required) })) })),
  },
  (given) => ({ ...given, barcode: given.barcode || given.code }),
)
export type PayCode = Decoded<typeof payCode>

const dueFields = {
  /** Zero when nothing is due, and below zero when the borrower has overpaid. */
  amount: balance,
  currency,
  /** For a rollover, the date that the next payment moves to. */
  date,
  productName: text,
  productLogo: text,
  details: detailRows,
  channels: list(channel),
  notice: text,
  payCode: maybe(payCode),
  showsGuide: flag,
  /** Paid, and not posted yet. */
  pending: maybe(amount),
}

const due = shape(dueFields)
/** An amount that the borrower can pay now, and the ways to pay it. */
export type Due = Decoded<typeof due>

/** A line of a schedule is kept even when its amount cannot be read, so that no sum leaves it out unseen. */
const lineFields = { title: text, amount: maybe(amount), date }
const line = shape(lineFields)
export type ScheduleLine = Decoded<typeof line>

const bill = shape(
  both(dueFields, {
    periods: list(
      shape(
        both(lineFields, {
          isPaid: flag,
          /** True for a period that is owed, but may not be paid ahead. The borrower cannot choose it. */
          isNotYetPayable: flag,
        }),
      ),
    ),
    /** What is due now, when that is less than `amount`. Without it, Hiram works it out from `periods`. */
    next: maybe(shape({ amount, date })),
    /** The least and the most that the borrower may type as a part payment. */
    least: maybe(amount),
    most: maybe(amount),
    /** What closes the loan early. */
    payoff: maybe(shape({ amount: principal, saving: maybe(amount), validUntil: date })),
  }),
)
export type Bill = Decoded<typeof bill>

const rollover = shape(
  both(dueFields, { title: text, plan: list(shape(both(lineFields, { remark: text }))) }),
)
export type Rollover = Decoded<typeof rollover>

export interface PaymentAsk extends LoanIds {
  amount: Amount
  channelId: string
  purpose: Purpose
  /** With `features.payments`: the result page in the borrower's language, with no query. */
  returnUrl?: string
}

export const waysToFinishFields = {
  /** A web address, or a wallet app's link. */
  url: text,
  /** A web address for a phone that lacks the app. */
  fallbackUrl: text,
  payCode: maybe(payCode),
  /** What a QR code is to hold. */
  qrText: text,
  /** A ready QR code: a web address or a data address. */
  qrImage: text,
  expiry: date,
  reference: text,
}
const waysToFinish = shape(waysToFinishFields)
/** Where the borrower finishes a payment. It has a link, a counter code or a QR code. */
export type PaymentStart = Decoded<typeof waysToFinish>

const paymentStart = mapped(shape(both(waysToFinishFields, { action })), (start) => {
  if (!start.action) required.read(start.url || start.payCode?.code || start.qrText || start.qrImage) // an answer needs a way to pay
  return { ...start, expiry: start.expiry || start.payCode?.expiry || '' }
})

/** Read what is due, and the ways to pay it. */
export const readBill: Read<LoanIds, Bill> = { effect: 'read', reply: bill }

/** Read the price and plan of a rollover. */
export const readRollover: Read<LoanIds, Rollover> = { effect: 'read', reply: rollover }

/**
 * Start a payment. The amount is the one that the borrower chose, or the price of a rollover. Give a link,
 * a counter code or a QR code. With `features.steps`, give an `action` for a debit that the borrower must first agree to.
 */
export const startPayment: Money<PaymentAsk, PaymentStart & { action?: Action }> = {
  effect: 'money',
  reply: paymentStart,
}
