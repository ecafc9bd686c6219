import { SESSION } from '../config/names.ts'
import { api, session as names } from '../config/settings.ts'
import type { QueryValues } from '../lib/query.ts'
import { inBrowser, intentParams, query, rememberInEntry, rewriteAddress } from './address.ts'
import { migrateSession } from './migration/session.ts'
import { arrivingSession, valuesIn } from './session/arrival.ts'
import {
  type HeldSession,
  held,
  isLinked,
  isProven,
  proofOf,
  type Session,
  userIdOf,
} from './session/identity.ts'
import { cookieOwner, hasEnded, keptLogin, logOutEverySession, noteSession, tab } from './session/places.ts'

/**
 * A page takes one session when it starts. It acts for that borrower, or for nobody, until it is closed.
 * docs/sessions.md explains the model.
 */

export type { Session }

/**
 * `signedOut`: the page was drawn for a borrower who has since logged out or been replaced. `restarting`: it is
 * loading again for another. In both, it shows nothing of the borrower's and sends nothing.
 */
export type Standing = 'own' | 'signedOut' | 'restarting'

/** `travels` is true when its links must carry the session. */
let page: (HeldSession & { travels: boolean; standing: Standing }) | undefined
let isPublic = false

/** Call it first on a page that is anyone's. Its address never shows a session, and it is never signed out. */
export function declarePublicPage(): void {
  isPublic = true
}

function asParams(values: Session): QueryValues {
  const params: QueryValues = {}
  for (const name of SESSION) params[names[name] ?? name] = values[name]
  return params
}

function showInAddress(values: Session): void {
  const params = asParams(values)
  if (Object.keys(params).some((name) => (query[name] || undefined) !== params[name])) rewriteAddress(params)
}

/** An intent in the address is its sender's, and must not reach whoever comes next. */
function dropIntents(): void {
  for (const name of intentParams()) rewriteAddress({ [name]: undefined })
}

function markEntry({ borrower, values }: HeldSession): void {
  if (borrower) rememberInEntry({ borrower, hasUserId: Boolean(userIdOf(values)) })
}

/** Makes a session this page's and this tab's. */
function adopt(session: HeldSession): void {
  const { values, from, borrower } = session
  // A logout needs a list of every session that the phone has used.
  if (isProven(session)) noteSession(session, 'open')
  const isInTab = tab.write(borrower ? session : undefined) && isProven(session)
  // In a native host the session stays in the address. Android restores a killed page's address but not its
  // sessionStorage, and each new web view starts with an empty one.
  const travels = isLinked(session) && (from === 'host' || api.sessionIn === 'address' || !isInTab)
  markEntry(session)
  showInAddress(travels && !isPublic ? values : {})
  page = { ...session, travels, standing: 'own' }
}

/** Removes the borrower from this page. A public page keeps working, as a visitor's. */
export function signOut(standing: Standing = 'signedOut'): void {
  page = { ...held({}, 'link'), travels: false, standing: isPublic ? 'own' : standing }
  if (standing === 'signedOut') showInAddress({})
  dropIntents()
}

function current(): NonNullable<typeof page> {
  if (page) return page
  if (!inBrowser) return { ...held({}, 'link'), travels: false, standing: 'own' }
  migrateSession()
  const owner: string | undefined = history.state?.borrower
  const session = arrivingSession(owner)
  // A native host may open a page with the same token that was logged out, and then it is valid again. A page
  // that our own link opened is not the host's doing, though its entry has no owner if it failed to load at first.
  const isVouchedFor = session.from === 'host' && !owner && !document.referrer.startsWith(location.origin)
  if (owner && owner !== session.borrower) signOut()
  else if (isVouchedFor || !hasEnded(session)) adopt(session)
  else {
    markEntry(session)
    signOut()
  }
  return current()
}

/** The first call decides whose page this is, so the top of each document calls it. */
export function session(): Session {
  return current().values
}

/** A hash that stands for this page's borrower, or `NOBODY`. Stored data is filed under it. */
export function borrower(): string {
  return current().borrower
}

/**
 * The borrower of this history entry, even after a logout. Undefined if it had no user id, since a login could not
 * then be told to be theirs or another's.
 */
export function entryOwner(): string | undefined {
  return history.state?.hasUserId ? history.state.borrower : undefined
}

/** False for a visitor, and for a link that has a user id but no token. */
export function hasSession(): boolean {
  return isProven(current())
}

/** True when the browser may hold the cookie of a login that is not this page's. */
export function hasAnothersCookie(): boolean {
  const owner = cookieOwner.read()
  return owner !== undefined && !(hasSession() && owner === borrower())
}

/**
 * For a call that logs in or registers, which is made by whoever has the phone. It carries no session, except that the
 * specification puts the address's parameters on every call.
 */
export function sessionForWayIn(): Session {
  return api.sessionIn === 'address' && isLinked(current()) ? session() : {}
}

/** What a link to one of our pages must carry of the session. */
export function sessionParamsForLinks(): QueryValues {
  return asParams(current().travels ? session() : {})
}

/** Checks again whose page this is. Another tab may have logged out, or another borrower may have used this tab. */
export function standing(): Standing {
  const shown = current()
  const inTab = tab.read() ?? shown
  if (shown.borrower && (hasEnded(shown) || inTab.borrower !== shown.borrower)) signOut()
  return current().standing
}

/** Starts this page again for another borrower, with none of the choices that its history entry held. */
function restartFor(session: HeldSession): void {
  history.replaceState(null, '')
  adopt(session)
  if (isPublic) return
  signOut('restarting')
  location.reload()
}

/** Gives a visitor's page the session of someone who logged in while it was in Back's cache or in another tab. */
export function followLogin(): void {
  const session = !borrower() && current().standing === 'own' && arrivingSession()
  if (session && !isLinked(session)) restartFor(session)
}

/**
 * Takes a host's new values, under the lender's names. Other names are ignored. With no user id, a new token may be
 * anyone's, so the page starts again for it.
 */
export function refreshSession(given: QueryValues): void {
  const shown = current()
  const next = held({ ...shown.values, ...valuesIn(given) }, 'host')
  const isSameToken = !userIdOf(next.values) && proofOf(next.values) === proofOf(shown.values)
  if (isProven(shown) && !isProven(next)) {
    logOutEverySession()
    signOut()
  } else if (shown.standing === 'own' && (isSameToken || next.borrower === shown.borrower))
    adopt({ ...next, borrower: shown.borrower })
  else if (next.borrower) restartFor(next)
}

/** Keeps a login's session, for this tab or on the phone. It never enters an address. False with no storage. */
export function startSession(values: Session, staysLoggedIn: boolean): boolean {
  const login = held(values, proofOf(values) ? 'login' : 'cookie')
  keptLogin.write(staysLoggedIn ? login : undefined)
  if (login.from === 'cookie') cookieOwner.write(login.borrower)
  dropIntents()
  adopt(login)
  return Boolean(tab.read())
}

/** Forgets a session that the server has refused. The page stays its borrower's, and any other session stays too. */
export function endSession(): void {
  const ended = current()
  for (const place of isProven(ended) ? [tab, keptLogin] : [tab]) {
    const kept = place.read()
    if (kept?.borrower === ended.borrower && proofOf(kept.values) === proofOf(ended.values)) place.write()
  }
  page = { ...ended, values: {}, from: 'link', travels: false }
}

/**
 * Call it when the server has refused a link's token. If the same borrower is logged in on this phone, it restarts
 * the page with that login. For a link with no user id, `ownsOrder` asks the server whether the login is theirs.
 */
export async function fallBackToKeptLogin(ownsOrder: (login: Session) => Promise<boolean>): Promise<boolean> {
  const { values, from, borrower } = current()
  const login = from === 'link' && proofOf(values) && !isPublic && keptLogin.read()
  if (!login) return false
  const isTheirs = userIdOf(values) ? login.borrower === borrower : await ownsOrder(login.values)
  if (isTheirs) restartFor(login)
  return isTheirs
}
