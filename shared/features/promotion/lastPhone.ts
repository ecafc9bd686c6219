import { storedValue } from '../../platform/storage.ts'
import { HOUR_MS } from '../../platform/stores.ts'

/** The number that a visitor has just registered or asked a code for, so that the login need not ask again. */
export const lastPhone = storedValue('lastPhone', { read: String }, HOUR_MS, { isPersonal: true })
