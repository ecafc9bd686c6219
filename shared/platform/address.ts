import { addressNames, SESSION } from '../config/names.ts'
import { api, hasFieldAliases, session } from '../config/settings.ts'
import { firstValue, parseQuery, type Query, type QueryValues, withQuery } from '../lib/query.ts'

/** False while the build prerenders a screen. */
export const inBrowser = typeof window !== 'undefined'

/** The session's parameters, under the lender's names. */
export const sessionParams = SESSION.map((name) => session[name] || name)

export function queryOf(address: string): Query {
  return parseQuery(address, sessionParams)
}

export const query: Query = queryOf(inBrowser ? location.href : '')

/** A parameter of an address, under its default name or the lender's. */
export function param(name: string, from = query): string | undefined {
  if (hasFieldAliases) return firstValue(from, addressNames(name, api.fields))
  return from[name] || (name === 'productId' && from.product_id) || undefined
}

/** The ids that name this page's loan. */
export function loanIds(): { productId: string | undefined; orderId: string | undefined } {
  return { productId: param('productId'), orderId: param('orderId') }
}

/** Changes this page's own parameters without loading it again, so a reload or a copied link keeps them. */
export function rewriteAddress(values: QueryValues): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) delete query[name]
    else query[name] = String(value)
  }
  history.replaceState(history.state, '', withQuery(location.pathname, query) + location.hash.split('?')[0])
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[hreflang]'))
    link.setAttribute('href', link.pathname + location.search)
}

/** With no storage, the address holds each money call that was sent. See `moneyIntent`. */
export function intentParams(): string[] {
  return Object.keys(query).filter((name) => /Intent(\.|$)/.test(name))
}

/** Keeps values with this history entry, where a reload and Back find them again. */
export function rememberInEntry(values: object): void {
  history.replaceState({ ...history.state, ...values }, '')
}
