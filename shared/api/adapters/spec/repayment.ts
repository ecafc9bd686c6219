import type { Amount } from '../../../lib/money.ts'
import {
  amount,
  balance,
  both,
  currencyOf,
  date,
  flag,
  list,
  maybe,
  principal,
  record,
  required,
  shape,
  text,
} from '../../decode.ts'
import { action } from '../../domain/action.ts'
import type { Bill, Channel, Due, Rollover } from '../../domain/repayment.ts'
import { stepReturnUrl } from '../../stepReturn.ts'
import { answer, LOAN_IDS } from './answer.ts'
import { detailRows } from './parts.ts'
import { codeFields, payCodeOf, type Wire, wayFields, wayOf } from './waysToPay.ts'

export const DEFAULT_CHANNEL = '90006'

const channel = record(
  {
    name: required,
    logo: text,
    channel_number: text,
    fee: maybe(amount),
    postingTime: text,
    /** The least and the most that this channel takes. Every screen works without them. */
    minAmount: maybe(amount),
    maxAmount: maybe(amount),
  },
  ({ channel_number, minAmount, maxAmount, ...rest }): Channel => ({
    ...rest,
    least: minAmount,
    most: maxAmount,
    id: channel_number || DEFAULT_CHANNEL,
  }),
)

const dueFields = {
  isRupee: flag,
  repayDate: date,
  productName: text,
  productLogo: text,
  detail: detailRows,
  /** The payment channels. The first is the default. */
  repayList: list(channel),
  noticeMsg: text,
  /** The code to pay by at a counter or in a wallet app. */
  defDetail: maybe(record(codeFields, payCodeOf)),
  /** Shows the link to the payment guide. */
  isShowReyTop: flag,
  pendingAmount: maybe(amount),
}

function dueOf(wire: Wire<typeof dueFields>, toPay: Amount): Due {
  return {
    amount: toPay,
    currency: currencyOf(wire.isRupee),
    date: wire.repayDate,
    productName: wire.productName,
    productLogo: wire.productLogo,
    details: wire.detail,
    channels: wire.repayList,
    notice: wire.noticeMsg,
    payCode: wire.defDetail,
    showsGuide: wire.isShowReyTop,
    pending: wire.pendingAmount,
  }
}

const period = record({ title: text, amount: maybe(amount), repayDate: date, isPaid: flag }, (wire) => ({
  title: wire.title,
  amount: wire.amount,
  date: wire.repayDate,
  isPaid: wire.isPaid,
  isNotYetPayable: false,
}))

export const readBill = answer('readBill', {
  method: 'POST',
  path: '/v3/installment/loan-play-detail',
  fields: LOAN_IDS,
  reply: record(
    both(dueFields, {
      repayAmount: balance,
      periods: list(period),
      nextAmount: maybe(amount),
      nextDate: date,
      minAmount: maybe(amount),
      maxAmount: maybe(amount),
      payoff: maybe(shape({ amount: principal, saving: maybe(amount), validUntil: date })),
    }),
    (wire): Bill => ({
      ...dueOf(wire, wire.repayAmount),
      periods: wire.periods,
      next: wire.nextAmount && { amount: wire.nextAmount, date: wire.nextDate },
      least: wire.minAmount,
      most: wire.maxAmount,
      payoff: wire.payoff,
    }),
  ),
})

const planLine = record({ title: text, amount: maybe(amount), time: date, remark: text }, (wire) => ({
  title: wire.title,
  amount: wire.amount,
  date: wire.time,
  remark: wire.remark,
}))

export const readRollover = answer('readRollover', {
  method: 'POST',
  path: '/opponents/pettypy',
  fields: LOAN_IDS,
  reply: record(
    both(dueFields, { delayInfo: shape({ title: text, delayAmount: amount }), repayPlan: list(planLine) }),
    (wire): Rollover => ({
      ...dueOf(wire, wire.delayInfo.delayAmount),
      title: wire.delayInfo.title,
      plan: wire.repayPlan,
    }),
  ),
})

export const startPayment = answer('startPayment', {
  method: 'POST',
  path: '/v3/loan-details/generate-vcode',
  fields: {
    productId: 'productId',
    orderId: 'orderId',
    amount: ({ amount }) => amount.raw,
    channelNumber: 'channelId',
    isDelay: ({ purpose }) => (purpose === 'rollover' ? 1 : undefined),
    /**
     * Where the gateway should send the borrower back. Check that it is your site's, then add the ids and
     * reference.
     */
    returnUrl: 'returnUrl',
    stepReturnUrl,
  },
  onlyWith: { returnUrl: 'payments', stepReturnUrl: 'steps' },
  reply: record(both(wayFields, { action }), (wire) => {
    if (!wire.action) required.read(wire.payUrl || wire.payCode || wire.qrString || wire.qrImage) // an answer needs a way to pay
    return { ...wayOf(wire), action: wire.action }
  }),
})
