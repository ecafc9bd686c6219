import { fingerprint } from '../../lib/fingerprint.ts'
import { DAY_MS } from '../../lib/manilaDay.ts'
import { lasting, namesIn, PHONE, type Place, readEntry, removeEntry, TAB, writeEntry } from '../stores.ts'
import { type HeldSession, NOBODY, proofOf, userIdOf } from './identity.ts'

/** Where sessions live, and which of them have been logged out. */

const KEPT_MS = 30 * DAY_MS
/** How long a logged-out token is refused here. It stays in the browser's history, and may stay valid on the server. */
const LOGGED_OUT_MS = 365 * DAY_MS
const SEEN = 'seen-'

export interface SessionPlace {
  read(): HeldSession | undefined
  /** With no session, empties the place. False when the web view has no storage. */
  write(session?: HeldSession, lifetime?: number): boolean
}

function placeNamed(store: Place, name: string): SessionPlace {
  return {
    read() {
      const session = readEntry<HeldSession>(store, name)?.data
      return session?.values && !hasEnded(session) ? session : undefined
    },
    write(session, lifetime = KEPT_MS) {
      if (!session) removeEntry(store, name)
      return !session || writeEntry(store, name, lasting(lifetime, session))
    },
  }
}

/** The session that this tab last used. */
export const tab = placeNamed(TAB, 'session')
/** A login with "Keep me logged in". */
export const keptLogin = placeNamed(PHONE, 'login')

/**
 * Whose login cookie the browser may hold. A page can neither see it nor clear it, and it outlives its tab. So only
 * that login's own pages send it. The owner is `NOBODY` after a logout that the server did not confirm.
 */
export const cookieOwner = {
  read: (): string | undefined => readEntry<string>(PHONE, 'cookie')?.data,
  write: (owner: string): boolean => writeEntry(PHONE, 'cookie', lasting(LOGGED_OUT_MS, owner)),
  forget: (): void => removeEntry(PHONE, 'cookie'),
}

function hashOf({ values }: HeldSession): string {
  return fingerprint(proofOf(values) || userIdOf(values))
}

/**
 * Records that a session was used or has logged out. A logout cannot reach other tabs' storage or the addresses in
 * the history, so pages check their session against this record.
 */
export function noteSession(session: HeldSession | string, state: 'open' | 'loggedOut'): void {
  const hash = typeof session === 'string' ? session : hashOf(session)
  writeEntry(PHONE, SEEN + hash, lasting(state === 'open' ? KEPT_MS : LOGGED_OUT_MS, state))
}

export function isLoggedOut(session: HeldSession): boolean {
  return readEntry(PHONE, SEEN + hashOf(session))?.data === 'loggedOut'
}

/** True once it has logged out, or if it relies on a cookie that is now another borrower's. */
export function hasEnded(session: HeldSession): boolean {
  const owner = session.from === 'cookie' ? cookieOwner.read() : undefined
  return isLoggedOut(session) || (owner ?? session.borrower) !== session.borrower
}

export function logOutEverySession(): void {
  for (const name of namesIn(PHONE))
    if (name.startsWith(SEEN)) noteSession(name.slice(SEEN.length), 'loggedOut')
  for (const place of [tab, keptLogin]) place.write()
  if (cookieOwner.read()) cookieOwner.write(NOBODY)
}
