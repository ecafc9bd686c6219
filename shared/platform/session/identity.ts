import type { SessionName } from '../../config/names.ts'
import { fingerprint } from '../../lib/fingerprint.ts'

/** The values that the server knows a borrower by, under their default names. A cookie login has a user id alone. */
export type Session = Partial<Record<SessionName, string>>

/** A session with what Hiram knows about it. */
export interface HeldSession {
  values: Session
  /** Where it came from. A `cookie` is a login for which the server set one, and gave no token. */
  from: 'link' | 'host' | 'login' | 'cookie'
  /** Whose it is: a hash of the user id, or else of the token. */
  borrower: string
}

/** The borrower of a page that has no session, or only a cookie that Hiram cannot see. */
export const NOBODY = ''

/** Treats as empty the words that a link's template writes for a missing value. */
function real(value = ''): string {
  return /^(0|null|undefined)$/.test(value) ? '' : value
}

export function userIdOf({ userId }: Session): string {
  return real(userId)
}

/** What proves the session to the server. A user id proves nothing, since anyone can type one. */
export function proofOf({ token, building, gather, swift, eyes }: Session): string {
  return real(token) || [building, gather, swift, eyes].map(real).filter(Boolean).join()
}

export function isProven({ values, from }: HeldSession): boolean {
  return from === 'cookie' || Boolean(proofOf(values))
}

/** True if the session arrived in an address, in which case our links may carry it. */
export function isLinked({ from }: HeldSession): boolean {
  return from === 'link' || from === 'host'
}

export function held(values: Session, from: HeldSession['from']): HeldSession {
  const name = userIdOf(values) || (proofOf(values) && `token:${proofOf(values)}`)
  return { values, from, borrower: name ? fingerprint(name) : NOBODY }
}
