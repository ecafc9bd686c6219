import type { BridgeAction } from '../../config/names.ts'
import { app, has, hasApp } from '../../config/settings.ts'
import { type QueryValues, withQuery } from '../../lib/query.ts'
import { query } from '../address.ts'
import { track } from '../analytics.ts'
import { isIos } from '../device.ts'
import { follow, goTo, holdLocks, leave } from '../navigation.ts'
import { endSession, entryOwner, sessionParamsForLinks } from '../session.ts'
import { hostFor } from './hosts.ts'

type PageTarget = { url: string }
type BankFlow = { productId?: string; orderId?: string; time: number }

/** False in a browser, for a lender with no login and no app. Its borrowers come only by a link. */
export function canLogIn(): boolean {
  return has.login || hasApp || Boolean(hostFor('logout'))
}

/** `next` is the page to come back to, if it is this page's borrower who logs in. */
export function goToLogin(next?: string): void {
  goTo(has.login ? 'login' : 'register', { next, whose: next && entryOwner() }, 'replace')
}

/** What a plain browser does in place of each action. Each function's parameter is also the type of that payload. */
const fallbacks = {
  openPage: ({ url }: PageTarget) => follow(url),
  openPageByPath: ([{ url }]: [PageTarget]) => follow(url),
  closeWebView: () =>
    document.referrer && history.length > 1 ? history.back() : goTo(has.mainScreen ? 'main' : 'home'),
  goHome: () => goTo(has.mainScreen ? 'main' : 'products'),
  goMine: () => goTo(has.login ? 'setting' : 'order'),
  logout: () => goToLogin(withQuery(location.pathname, { ...query, ...sessionParamsForLinks() })),
  callPhone: ({ phone }: { phone: string }) => leave(`tel:${phone.replace(/[^\d+]/g, '')}`),
  rateApp: () => follow(isIos() ? app.ios : app.android),
  trackEvent: ({ event, ...details }: { event: string } & QueryValues) => track(event, details),
  bankFlowStart: (flow: BankFlow) => track('bankFlowStart', flow),
  bankFlowEnd: (flow: BankFlow) => track('bankFlowEnd', flow),
} satisfies Record<BridgeAction, (payload: never) => unknown>

/** Asks the native app to act. With no app, or one that fails, the browser does the nearest thing. */
export function tellHost<Action extends BridgeAction>(
  action: Action,
  ...[payload]: Parameters<(typeof fallbacks)[Action]>
): void {
  if (action === 'logout') endSession()
  if (action === 'closeWebView') holdLocks()
  try {
    const host = hostFor(action)
    if (host) {
      host(payload || {})
      return
    }
  } catch {
    // A host that throws has not acted, so the fallback runs.
  }
  ;(fallbacks[action] as (payload: unknown) => unknown)(payload)
}
