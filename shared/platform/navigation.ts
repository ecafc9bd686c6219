import { atom } from 'nanostores'
import { wording } from '../config/wording.ts'
import type { QueryValues } from '../format/query.ts'
import type { RouteName } from '../routes.ts'
import { inBrowser } from './address.ts'
import { isWebLink, linkTo, safeLink } from './links.ts'
import { toast } from './notices.ts'

const text = wording({
  badLink: {
    en: 'This link cannot be opened. Please contact customer service.',
    fil: 'Hindi mabuksan ang link na ito. Makipag-ugnayan sa customer service.',
  },
})

/** An app link leaves the page in place, and says nothing when no app takes it. */
const APP_LINK_WAIT_MS = 3000

/** True from the start of a navigation until the borrower is back. Tap locks hold while it is. */
export const $leaving = atom(false)

/** Runs when the borrower comes back: a page restored by Back, or a return from another app. */
export function onReturn(listener: () => void): void {
  if (!inBrowser) return
  window.addEventListener('pageshow', (event) => event.persisted && listener())
  document.addEventListener('visibilitychange', () => document.hidden || listener())
}

onReturn(() => $leaving.set(false))

type Mode = 'assign' | 'replace'

/** Goes to an address that is known to be safe. */
export function leave(address: string, mode: Mode = 'assign'): void {
  $leaving.set(true)
  if (!isWebLink(address)) setTimeout(() => $leaving.set(false), APP_LINK_WAIT_MS)
  location[mode](address)
}

export function goTo(route: RouteName, params?: QueryValues, mode?: Mode): void {
  leave(linkTo(route, params), mode)
}

/** Follows a link that came from the server, or says that it cannot. */
export function follow(link: string, mode?: Mode, params?: QueryValues): boolean {
  const address = safeLink(link, params)
  if (address) leave(address, mode)
  else toast(text.badLink)
  return Boolean(address)
}
