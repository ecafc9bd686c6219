import { atom } from 'nanostores'
import type { Channel, Due } from '../../api/domain/repayment.ts'
import { startPayment } from '../../api/operations.ts'
import { has } from '../../config/settings.ts'
import type { Amount } from '../../lib/money.ts'
import { t } from '../../messages/t.ts'
import { loanIds, rewriteAddress } from '../../platform/address.ts'
import { now } from '../../platform/clock.ts'
import { isWebLink, linkTo, safeLink } from '../../platform/links.ts'
import { follow, holdLocks, leave } from '../../platform/navigation.ts'
import { showWait, toast } from '../../platform/notices.ts'
import { onReturn } from '../../platform/onReturn.ts'
import { locked } from '../../screen/locked.ts'
import { beginStep } from '../steps/steps.ts'
import { type DueResource, pendingNow, untilHeard, voucherFor } from './dues.ts'
import type { Payment } from './payment.ts'
import { $starting, idOf, keepPayment } from './payments.ts'
import { showAmount, voucherLink } from './voucher.ts'

export const $phase = atom<'idle' | 'choosing' | 'away'>('idle')

onReturn(() => $phase.get() === 'away' && $phase.set('idle'))

function showVoucher(payment: Payment): void {
  if (keepPayment(payment)) leave(voucherLink(payment))
  else {
    // With no storage the history entry holds it. That outlasts a reload, and unlike an address cannot be forged.
    history.pushState({ ...history.state, payment }, '', voucherLink(payment))
    holdLocks()
    location.reload()
  }
}

/** Takes the borrower to where the payment is finished. False when there is no such place. */
function goAndPay(payment: Payment): boolean {
  const { url, fallbackUrl } = payment
  // A wallet app does not come back by itself, so the voucher's screen waits for the borrower.
  if (!url || (!isWebLink(url) && (fallbackUrl || (has.payments && safeLink(url))))) showVoucher(payment)
  else if (!follow(url)) return false
  // A link is stored only if the server lists payments. Otherwise nothing could ever show that it had been paid.
  else if (has.payments) keepPayment(payment)
  return true
}

/** False if a pending payment turns up that the borrower had not been shown. They then see it, and can tap again. */
export async function isPendingKnown(shown: number | undefined): Promise<boolean> {
  await untilHeard().then(showWait(t('common.loading')))
  const isKnown = (pendingNow() ?? -1) <= (shown ?? -1)
  if (!isKnown) toast(t('payment.doNotPayAgain'))
  return isKnown
}

async function start(from: DueResource, due: Due, amount: Amount, channel?: Channel): Promise<void> {
  const { purpose } = from.kind
  const label = `${channel?.name ?? ''} ${showAmount({ ...due, amount })}`
  rewriteAddress({ channel: channel?.id }) // after a reload, the same taps are the same request
  const returnPage = has.paymentResultScreen && linkTo('paymentResult').split('?')[0]
  const returnUrl = returnPage ? location.origin + returnPage : undefined
  const ask = { ...loanIds(), amount, channelId: channel?.id ?? '', purpose, returnUrl }
  const outcome = await $starting.send(startPayment, ask, { wait: t('common.loading'), label })
  if (has.steps && outcome.ok && outcome.data.action) beginStep('payment', outcome.data.action)
  else if (outcome.ok) {
    const { payCode } = outcome.data
    const payment: Payment = {
      ...voucherFor(from.kind, due),
      ...outcome.data,
      ...loanIds(),
      id: idOf(outcome.data),
      state: 'open',
      payCode: payCode && { ...payCode, provider: payCode.provider || channel?.name || '' },
      amount,
      channel,
      isWhole: false,
      startedAt: now(),
      savedAt: now(),
      owedThen: due.amount.centavos,
    }
    if (goAndPay(payment)) $phase.set('away')
  } else if ($starting.get()) $phase.set('idle')
  // The amount may have changed since the page was opened.
  else if (outcome.failure.kind === 'refused') from.reload()
}

export function pay(...asked: Parameters<typeof start>): Promise<void> {
  // Taken at the tap, since the lock may first wait for a fresh bill.
  const shown = pendingNow()
  return locked(async () => (await isPendingKnown(shown)) && start(...asked))()
}
