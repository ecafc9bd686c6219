import { atom } from 'nanostores'
import { has, site } from '../config/settings.ts'
import { t } from '../messages/t.ts'
import { track } from '../platform/analytics.ts'
import { canLogIn } from '../platform/bridge/bridge.ts'
import { dropKeptAhead } from '../platform/keptAhead.ts'
import { showWait, toast } from '../platform/notices.ts'
import { checkStanding } from '../platform/session/watch.ts'
import { fallBackToKeptLogin, type Session } from '../platform/session.ts'
import { type Failure, isOutcomeUnknown, type Outcome } from './failure.ts'
import { claimFirstRead } from './firstRead.ts'
import type { BoundOperation, Effect, LoanIds } from './operation.ts'
import { type PerformOptions, perform } from './perform.ts'

export interface RequestOptions extends Pick<PerformOptions, 'transport'> {
  /** A wait notice to show until the answer arrives. */
  wait?: string
  /** Leaves reporting a failure to the caller. */
  silent?: boolean
}

/** A server answers these only to the owner of the order that they name. */
const ORDER_READS = ['readOrder', 'readBill', 'readRollover']

/** Set when an action finds the session ended; every screen then offers the login. */
export const $signedOut = atom(false)

/** A failure in our own words. */
export function failure(kind: Failure['kind']): Failure {
  const messages = {
    refused: t('failure.refused'),
    signedOut: canLogIn() ? t('failure.signedOut') : t('failure.linkEnded'),
    unserved: t('failure.unserved'),
    offline: t('failure.offline'),
    timeout: t('failure.timeout'),
    server: t('failure.server'),
    unreadable: t('failure.unreadable'),
    tooLarge: t('failure.tooLarge'),
    pending: t('failure.timeout'),
  }
  return { kind, message: messages[kind] }
}

/** The part that `request` and intents share. Screens call those, and never this. */
export async function attempt<Input extends object, Data>(
  operation: BoundOperation<Effect, Input, Data>,
  input: Input,
  { wait, silent, ...options }: RequestOptions & PerformOptions = {},
): Promise<Outcome<Data>> {
  const endWait = wait ? showWait(wait) : undefined
  // Before a write, since its page may be gone by the answer, and after it, for what was read meanwhile.
  if (site.readAhead && options.key) dropKeptAhead()
  const outcome = await (claimFirstRead(operation, input) ?? perform(operation, input, options))
  if (site.readAhead && options.key) dropKeptAhead()
  endWait?.()
  if (outcome.ok) {
    $signedOut.set(false) // the host has given a new session
    return outcome
  }
  const cause = outcome.failure
  const { kind } = cause
  if (kind === 'signedOut') {
    const ownsOrder = async (session: Session): Promise<boolean> =>
      ORDER_READS.includes(operation.name) &&
      Boolean((input as LoanIds).orderId) &&
      (await perform(operation, input, { session })).ok
    // The page is loading again, and must not say meanwhile that the borrower is signed out.
    if (has.login && !options.key && (await fallBackToKeptLogin(ownsOrder))) return new Promise(() => {})
    checkStanding()
  }
  cause.message = (kind === 'refused' && cause.message.trim()) || failure(kind).message
  track('callFailed', { operation: operation.name, kind })
  if (silent) return outcome
  if (kind === 'signedOut') $signedOut.set(true)
  else toast(options.key && isOutcomeUnknown(cause) ? t('unknown.toast') : cause.message)
  return outcome
}

/** Makes a read once and never rejects. A failure is shown as a toast and still handed back. */
export const request: <Input extends object, Data>(
  operation: BoundOperation<'read', Input, Data>,
  input: Input,
  options?: RequestOptions,
) => Promise<Outcome<Data>> = attempt

/** Makes a tracking call, which nothing waits for. */
export function report<Input>(operation: BoundOperation<'track', Input>, input: Input): void {
  // Chrome before 81 refuses to send a keepalive request that has headers of its own.
  perform(operation, input, { keepalive: !/Chrome\/([67]\d|80)\./.test(navigator.userAgent) })
}
