import { has } from '../../config/settings.ts'
import { held, proofOf, type Session } from '../session/identity.ts'
import { cookieOwner, keptLogin, noteSession, tab } from '../session/places.ts'
import { type Entry, PHONE, type Place, TAB, withStore, writeEntry } from '../stores.ts'

/** Takes a format 1 value out of a store. Nothing for one that has expired. */
function take<Data>(place: Place, name: string): Entry<Data> | undefined {
  return withStore(place, (store) => {
    const text = store.getItem(`hiram:${name}`)
    if (!text) return undefined
    store.removeItem(`hiram:${name}`)
    const value = JSON.parse(text)
    return value.expiresAt > Date.now() ? value : undefined
  })
}

/**
 * Format 1 stored a link's session and a login in the same way. On a site with a login, either becomes a login. Any
 * other site has no Log out that could end it, so there it is dropped.
 */
export function migrateSession(): void {
  for (const [store, place] of [
    [TAB, tab],
    [PHONE, keptLogin],
  ] as const) {
    const old = take<Session>(store, 'session')
    if (!old?.data || !has.login) continue
    const login = held(old.data, proofOf(old.data) ? 'login' : 'cookie')
    place.write(login, old.expiresAt - Date.now())
    noteSession(login, 'open')
    if (login.from === 'cookie') cookieOwner.write(login.borrower)
  }
  const clock = take(PHONE, 'clock')
  if (clock) writeEntry(PHONE, 'clock', clock)
  const loggedOut = has.login && take<string>(PHONE, 'loggedOut')
  if (loggedOut) noteSession(String(loggedOut.data), 'loggedOut')
}
