import { api, hasFieldAliases, site } from '../config/settings.ts'
import { type QueryValues, withQuery } from '../lib/query.ts'
import { intentParams, param, query, queryOf } from './address.ts'
import { sessionParamsForLinks } from './session.ts'

const ATTRIBUTION = ['app_from', 'user_from', 'utm_tag', 'id', 'links_id', 'down_id', 'invite_code']

/** The parameters that each link to one of our own pages carries: the session, ad attribution and the currency flag. */
export function carriedParams(): QueryValues {
  const values = sessionParamsForLinks()
  for (const name of [...ATTRIBUTION, 'isRupee', ...site.carry]) {
    // A lender may call its order `id`, and that one must not follow the borrower into the next loan.
    if (!(hasFieldAliases && Object.values(api.fields).includes(name))) values[name] = param(name)
  }
  // A money call of unknown outcome must follow the borrower until it is settled.
  for (const name of intentParams()) if (query[name]?.split('_').length === 2) values[name] = query[name]
  return values
}

/**
 * Adds those parameters to links that are already in the document: prerendered ones, and those drawn before a
 * session refresh. A link that starts with `/` is always to one of our own pages.
 */
export function updateLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="/"]:not([href^="//"])')) {
    const params: QueryValues = { ...queryOf(link.search), ...sessionParamsForLinks() }
    for (const [name, value] of Object.entries(carriedParams())) if (value) params[name] = value
    const sameAddress = link.hreflang && link.pathname + location.search + location.hash
    link.setAttribute('href', sameAddress || withQuery(link.pathname, params) + link.hash)
  }
}
