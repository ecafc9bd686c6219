import { atom } from 'nanostores'
import { SESSION } from '../../shared/config/names.ts'
import { session } from '../../shared/config/settings.ts'
import { param, rewriteAddress } from '../../shared/platform/address.ts'

const DEFAULT_PRODUCT_ID = '1'

export const TOKEN = session.token ?? 'token'
/** Under the lender's names. */
export const DEVICE_FIELDS = ['productId', 'orderId', ...SESSION.map((name) => session[name] ?? name)]

/** What the links carry. It is kept in this page's address, since a token is never stored. */
export const $device = atom<Record<string, string | undefined>>({})

export function setDeviceField(name: string, value: string): void {
  $device.set({ ...$device.get(), [name]: value || undefined })
  rewriteAddress({ [name]: value || undefined })
}

export function readDevice(): void {
  const given: Record<string, string | undefined> = {}
  for (const name of DEVICE_FIELDS) given[name] = param(name)
  $device.set({ ...given, productId: given.productId ?? DEFAULT_PRODUCT_ID, ...$device.get() })
}
