import { fingerprint } from '../../lib/fingerprint.ts'
import { NOBODY } from '../session/identity.ts'
import { type Entry, PHONE, TAB, withStore, writeEntry } from '../stores.ts'

/** Moves a borrower's values from format 1, with the older shapes that it read, to format 2. */

type Old = Record<string, unknown>
/** The new name and id, and the new data. */
type Moved = [name: string, data: unknown, more?: Partial<Entry>]

const OLD_KEY = /^hiram:(\w+-\w+):(\w+):(.*)/
/** What a visitor has typed, which is now kept in the tab. */
const PERSONAL = /Draft$|Phone$|^loginWaiting$/

/** Format 1 had three slots for each order: `repayment` and `rollover` for the bill's own codes, and `issued`. */
function asPayment(slotAndOrder: string, { basis, ...voucher }: Old, savedAt: number): Moved {
  const [slot, order = ''] = slotAndOrder.split(':')
  const [, productId] = /^product-(.*)/.exec(order) ?? []
  const isStanding = slot !== 'issued'
  const id = voucher.reference || fingerprint(slotAndOrder)
  const payment = {
    purpose: slot,
    expiry: (voucher.payCode as Old | undefined)?.expiry,
    ...voucher,
    ...(productId === undefined ? { orderId: order } : { productId: productId || undefined }),
    id,
    state: 'open',
    isStanding,
    savedAt,
    startedAt: isStanding ? undefined : savedAt,
    owedThen: (basis as { amount?: { centavos: number } } | undefined)?.amount?.centavos,
  }
  return [`payment:${id}`, payment]
}

/** `phone` is the registration's number, where it was stored bare. Its countdown then had no id. */
function moved(name: string, id: string, { data, savedAt }: Entry<Old>, phone: unknown): Moved {
  const same = `${name}:${id}`
  if (name.endsWith('Intent')) {
    const { print, ...sent } = data
    // An unknown outcome now lasts until it is settled.
    const more = sent.result === undefined ? { expiresAt: Number.MAX_SAFE_INTEGER, outlastsLogout: true } : {}
    return [same, { ...sent, requestHash: print }, more]
  }
  if (name === 'payCode') return asPayment(id, data, savedAt)
  if (name === 'pendingPayment') return [same, { ticket: data.repayToken, ...data }]
  if (name === 'registerPhone' && typeof data === 'string') return [same, { phone: data }]
  if (name === 'registerSms' && !id) return [same + fingerprint(String(phone)), data]
  if (Array.isArray(data?.photos)) return [same, { ...data, photos: data.photos.join() }]
  return [same, data]
}

/**
 * Format 1 did not say which site a value belongs to, so a page takes only its own borrower's, and leaves the rest
 * for their next visit. With no `borrower`, as at logout, it takes them all.
 */
export function migrateValues(borrower?: string): void {
  const visitor = fingerprint('token:')
  const numberKey = `hiram:${borrower || visitor}:registerPhone:`
  const phone = withStore(PHONE, (store) => JSON.parse(store[numberKey]).data)
  for (const key of withStore(PHONE, Object.keys) ?? []) {
    const [, oldOwner, name = '', id = ''] = OLD_KEY.exec(key) ?? []
    if (!oldOwner) continue
    const owner = oldOwner === visitor ? NOBODY : oldOwner
    withStore(PHONE, (store) => {
      const { data, savedAt, expiresAt } = JSON.parse(store.getItem(key) ?? '')
      const isCurrent = expiresAt > Date.now()
      if (isCurrent && owner !== (borrower ?? owner)) return
      store.removeItem(key)
      const [to, converted, more] = moved(name, id, { data, savedAt, expiresAt }, phone)
      const place = owner === NOBODY && PERSONAL.test(name) ? TAB : PHONE
      if (isCurrent) writeEntry(place, `${owner}:${to}`, { data: converted, savedAt, expiresAt, ...more })
    })
  }
}
