import { atom } from 'nanostores'
import type { Login } from '../../shared/api/domain/login.ts'
import { admit } from '../../shared/features/login/admit.ts'
import { param } from '../../shared/platform/address.ts'
import { linkTo, ownLink } from '../../shared/platform/links.ts'
import { leave } from '../../shared/platform/navigation.ts'
import { borrower, sessionParamsForLinks } from '../../shared/platform/session.ts'

export const $hasNoStorage = atom(false)

/** True if the page in `next` is known to be the logged-in borrower's. */
export function isNextTheirs(): boolean {
  return param('whose') === borrower()
}

/**
 * Where to go after logging in: the page in `next` if it is one of ours, with any session removed, or else home. It
 * is never the page that reports a failed login, or another borrower's, whose address may hold their order or code.
 */
export function destination(isTheirs: boolean): string {
  const wanted = isTheirs ? ownLink(param('next') ?? '', sessionParamsForLinks()) : undefined
  const isFailure = wanted?.split('?')[0] === linkTo('loginFailed').split('?')[0]
  return (!isFailure && wanted) || linkTo('main') || linkTo('apply') || linkTo('products') || linkTo('home')
}

export function goIn(login: Login): void {
  if (admit(login)) leave(destination(!param('whose') || isNextTheirs()), 'replace')
  else $hasNoStorage.set(true)
}
