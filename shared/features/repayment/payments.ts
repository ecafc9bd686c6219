import { atom } from 'nanostores'
import { amount } from '../../api/decode.ts'
import type { Payment as Listed, Payments } from '../../api/domain/records.ts'
import type { PaymentStart } from '../../api/domain/repayment.ts'
import type { LoanIds } from '../../api/operation.ts'
import { readPayments } from '../../api/operations.ts'
import { has } from '../../config/settings.ts'
import { fingerprint } from '../../lib/fingerprint.ts'
import { DAY_MS } from '../../lib/manilaDay.ts'
import { inBrowser, loanIds, param } from '../../platform/address.ts'
import { now } from '../../platform/clock.ts'
import { onReturn } from '../../platform/onReturn.ts'
import { hasSession } from '../../platform/session.ts'
import { storedValue } from '../../platform/storage.ts'
import { moneyIntent } from '../../screen/moneyIntent.ts'
import { type Load, resource } from '../../screen/resource.ts'
import { once, useStore } from '../../ui/useStore.ts'
import { lastValidInstant } from './expiry.ts'
import { nextState, type Payment } from './payment.ts'

/** The payments that this phone knows of: those that it started, the bill's own codes, and what the server lists. */

/** How long a payment is stored after its expiry, or after the server last sent it. */
const KEPT_MS = 3 * DAY_MS

const read = (saved: Payment): Payment => ({
  ...saved,
  amount: saved.amount && amount.read(saved.amount.raw),
})
const stored = storedValue('payment', { read }, KEPT_MS)
/** For a page with no storage, or with no session to store them under. */
const unstored = new Map<string, Payment>()

/** The intent to start a payment on this page's order. Until it is answered, that payment's state is unknown. */
export const $starting = moneyIntent('payment', { id: param('orderId') })

/** Changes whenever a payment does, here or in another tab. */
const $changes = Object.assign(atom(0), {
  start: once(() => {
    onReturn(changed)
    window.addEventListener('storage', changed)
    if (has.payments) $listed.start()
  }),
})

function changed(): void {
  $changes.set($changes.get() + 1)
}

export function idOf({ reference, payCode, qrText, qrImage, url }: Partial<PaymentStart>): string {
  return reference || fingerprint(payCode?.code || qrText || qrImage || url || '')
}

/** A link may name only the product, or nothing, and then means whichever order the server picks. */
function isFor(payment: LoanIds, { orderId, productId }: LoanIds): boolean {
  if (orderId && payment.orderId) return orderId === payment.orderId
  return orderId
    ? payment.productId === productId
    : !productId || (payment.productId ?? productId) === productId
}

/** One order's payments, by default this page's. Those that this phone started last come first. */
export function paymentsOf(ids: LoanIds = loanIds()): Payment[] {
  if (!inBrowser) return []
  const all = new Map<string, Payment>()
  // A user id alone proves nothing, so with no session nothing stored is shown.
  const saved = hasSession() ? stored.ids().map((id) => stored.read(id)?.data) : []
  for (const one of [history.state?.payment, ...saved, ...unstored.values()] as (Payment | undefined)[])
    if (one && isFor(one, ids)) all.set(one.id, { ...one, checked: 'earlier' })
  return [...all.values()].sort((one, other) => (other.startedAt ?? 0) - (one.startedAt ?? 0))
}

/** `paymentsOf` as a hook. With `features.payments`, it also reads the server's list. */
export function usePayments(ids?: LoanIds): Payment[] {
  useStore($changes)
  return paymentsOf(ids)
}

/** Stores a payment. False if it could not be stored, and so lasts only as long as this page. */
export function keepPayment(payment: Payment): boolean {
  const record = { ...payment, savedAt: now() }
  const left = payment.isStanding ? 0 : Math.max(0, (lastValidInstant(payment.expiry) ?? 0) - now())
  const isStored =
    hasSession() && stored.write(record, payment.id, { expiresAt: Date.now() + left + KEPT_MS })
  if (isStored) unstored.delete(payment.id)
  else unstored.set(payment.id, record)
  changed()
  return isStored
}

export function dropPayment({ id }: Payment): void {
  stored.remove(id)
  unstored.delete(id)
  changed()
}

/** Once nothing is owed, no code of that order should be paid. */
export function dropOpenPayments(ids?: LoanIds): void {
  paymentsOf(ids)
    .filter(({ state }) => state === 'open')
    .forEach(dropPayment)
}

function isSame(payment: Payment, { reference, payCode }: Listed): boolean {
  if (payment.isStanding) return false
  return payment.reference
    ? payment.reference === reference
    : Boolean(payCode) && payment.payCode?.code === payCode?.code
}

/** Updates the known payments from the server's list. One that the list leaves out stays as it was. */
function takeList({ payments, currency }: Payments): void {
  const known = paymentsOf({})
  $starting.start()
  for (const listed of payments) {
    const { state, reference, requestKey, isRollover, channel, fee, orderId } = listed
    if (requestKey && requestKey === $starting.get()?.key) $starting.forget()
    const own = known.find((one) => isSame(one, listed))
    const ids = { orderId: orderId || own?.orderId || param('orderId') }
    if (own)
      keepPayment({
        ...own,
        ...ids,
        state: nextState(own.state, { said: state, isPastExpiry: false }),
        reference,
        expiry: listed.expiry || own.expiry,
      })
    else if (state === 'open' || (state === 'pending' && reference)) {
      const purpose = isRollover ? 'rollover' : 'repayment'
      const rest = { currency, purpose, channel: { name: channel, fee }, checked: 'now' } as const
      keepPayment({ ...listed, ...ids, ...rest, id: idOf(listed) })
    }
  }
}

export const $listed = resource(readPayments, loanIds(), {
  freshOnReturn: true,
  silent: true,
  onData: takeList,
})

/** The server's list for a view, or nothing where the server has none. */
export const useListed: () => Load<Payments> | undefined = has.payments
  ? () => useStore($listed)
  : () => undefined
