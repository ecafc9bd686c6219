import { SESSION } from '../../config/names.ts'
import { api, session as names } from '../../config/settings.ts'
import type { QueryValues } from '../../lib/query.ts'
import { query } from '../address.ts'
import { hostFor } from '../bridge/hosts.ts'
import { type HeldSession, held, isLinked, isProven, proofOf, type Session, userIdOf } from './identity.ts'
import { isLoggedOut, keptLogin, tab } from './places.ts'

/** Finds the session for a page that is starting. */

/** The session values among these parameters, which have the lender's names. */
export function valuesIn(params: QueryValues): Session {
  const values: Session = {}
  for (const name of SESSION) {
    const theirs = names[name] ?? name
    if (theirs in params) values[name] = String(params[theirs] ?? '') || undefined
  }
  return values
}

/** The tab's session, else the phone's. With `api.sessionIn: "address"`, a link's is never taken from storage. */
function stored(): HeldSession | undefined {
  return [tab.read(), keptLogin.read()].find((one) => one && (api.sessionIn === 'storage' || !isLinked(one)))
}

/** True when a link names no user, and proves itself as that session does. */
function isTokenOf(session: HeldSession, { values }: HeldSession): boolean {
  return !userIdOf(values) && proofOf(values) === proofOf(session.values)
}

/** `owner` is the borrower whose history entry this is, when the page comes by Back or a reload. */
export function arrivingSession(owner?: string): HeldSession {
  const isHosted = hostFor('closeWebView') ?? hostFor('goHome') ?? hostFor('logout')
  const link = held(valuesIn(query), isHosted ? 'host' : 'link')
  const inTab = tab.read()
  // An old entry's address may hold a session that the tab has since replaced.
  if (owner) return inTab ?? (link.borrower ? { ...link, borrower: owner } : (stored() ?? link))
  // A host names its borrower on each page that it opens, so an empty token from it means nobody.
  if (!link.borrower) return (isHosted && 'token' in link.values ? undefined : stored()) ?? link
  const other = !isHosted && stored()
  // A gateway or a signing page may send back the token alone. It is still the session that left.
  if (other && isTokenOf(other, link)) return { ...other, values: { ...other.values, ...link.values } }
  // So it is where links carry the session, and the tab then says whose token it is.
  if (inTab && isTokenOf(inTab, link)) return { ...link, borrower: inTab.borrower }
  return other && other.borrower === link.borrower && (!isProven(link) || isLoggedOut(link)) ? other : link
}
