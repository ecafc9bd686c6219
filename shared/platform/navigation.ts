import { atom } from 'nanostores'
import type { QueryValues } from '../lib/query.ts'
import { t } from '../messages/t.ts'
import type { RouteName } from '../routes.ts'
import { inBrowser } from './address.ts'
import { noteLanguage } from './language.ts'
import { isWebLink, linkTo, safeLink } from './links.ts'
import { toast } from './notices.ts'
import { onReturn } from './onReturn.ts'

/** How long the tap lock holds after an app link or a message to the host. If no app takes it, the page is not told. */
const APP_WAIT_MS = 3000
/** How long it holds after a web link. The page can stay if that is a download, or if the borrower presses Stop. */
const PAGE_WAIT_MS = 60_000

/** True from the start of a navigation until the borrower is back. Tap locks hold while it is. */
export const $leaving = atom(false)

onReturn(() => $leaving.set(false))

// With no storage, the repay screen pushes the voucher's history entry. Back and Forward between the two would keep
// the document, and so show one screen at the other's address.
if (inBrowser) {
  const { pathname } = location
  window.addEventListener('popstate', () => location.pathname !== pathname && location.reload())
}

let release: ReturnType<typeof setTimeout> | undefined

/** Holds the tap locks for this long from now, in case the page stays after all. */
export function holdLocks(duration = APP_WAIT_MS): void {
  $leaving.set(true)
  clearTimeout(release)
  release = setTimeout(() => $leaving.set(false), duration)
}

/** `back` is for a finished form. It goes back if the target is the previous page, and otherwise acts as `replace`. */
type Mode = 'assign' | 'replace' | 'back'

/** Only the Navigation API tells this, so it is false before Chrome 102 and Safari 26. */
function isPageBefore(address: string): boolean {
  const { navigation } = window as { navigation?: Navigation }
  const before = navigation?.entries()[Number(navigation.currentEntry?.index) - 1]?.url
  return !!before && new URL(before).pathname === new URL(address, location.href).pathname
}

/** Goes to an address that is known to be safe. */
export function leave(address: string, mode: Mode = 'assign'): void {
  holdLocks(isWebLink(address) ? PAGE_WAIT_MS : APP_WAIT_MS)
  noteLanguage(address)
  if (mode !== 'back') location[mode](address)
  else if (isPageBefore(address)) history.back()
  else location.replace(address)
}

export function goTo(route: RouteName, params?: QueryValues, mode?: Mode): void {
  leave(linkTo(route, params) || linkTo('home'), mode)
}

/** Follows a link that came from the server, or says that it cannot. */
export function follow(link: string, mode?: Mode, params?: QueryValues): boolean {
  const address = safeLink(link, params)
  if (address) leave(address, mode)
  else toast(t('common.badLink'))
  return Boolean(address)
}
