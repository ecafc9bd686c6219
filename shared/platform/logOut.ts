import { goToLogin, tellHost } from './bridge/bridge.ts'
import { hostFor } from './bridge/hosts.ts'
import { dropKeptAhead } from './keptAhead.ts'
import { logOutEverySession } from './session/places.ts'
import { checkStanding } from './session/watch.ts'
import { signOut } from './session.ts'
import { eraseStored } from './storage.ts'

/** For when the borrower chooses to log out. Only this erases what is stored; a session that expires keeps it. */
export function logOut({ isOffline = false } = {}): void {
  eraseStored()
  dropKeptAhead()
  logOutEverySession()
  signOut()
  checkStanding()
  if (hostFor('logout')) tellHost('logout')
  // With no signal the login might not open, so this page stays to say that it is signed out.
  else if (!isOffline) goToLogin()
}
