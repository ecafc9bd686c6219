import { askedLanguage } from '../config/language.ts'
import { api, language } from '../config/settings.ts'
import { now } from '../platform/clock.ts'
import { hasAnothersCookie, type Session, session, sessionForWayIn, standing } from '../platform/session.ts'
import { Failed, type Failure, fail, type Outcome } from './failure.ts'
import { exchange, type Reply, type Request } from './http.ts'
import type { BoundOperation, Effect } from './operation.ts'
import { byFetch, type Flight, type Transport } from './transport.ts'
import { wrapped } from './wraps.ts'

const TIMEOUT_MS = 60_000
/** The calls that log in or register. They may set a new cookie, and so they must be allowed cookies. */
const WAY_IN = ['readCaptcha', 'sendSmsCode', 'register', 'sendLoginCode', 'logIn', 'logInByPassword']

export interface PerformOptions extends Pick<Flight, 'key' | 'keepalive' | 'isMoney'> {
  transport?: Transport
  /** A session to use in place of this page's. */
  session?: Session
}

/** Runs an operation once, within the time limit. It never rejects, whatever the adapter does. */
export function perform<Input, Data>(
  { name, run }: BoundOperation<Effect, Input, Data>,
  input: Input,
  { key, keepalive, isMoney, transport = byFetch, session: given }: PerformOptions = {},
): Promise<Outcome<Data>> {
  // A frozen tab gets the logout's event late, so each call checks the session again.
  if (!given && standing() !== 'own')
    return Promise.resolve({ ok: false, failure: { kind: 'signedOut', message: '' } })
  const isWayIn = WAY_IN.includes(name)
  const values = given ?? (isWayIn ? sessionForWayIn() : session())
  // Or the server could act for the cookie's owner, in place of whoever has the phone now.
  const isCookieless = !given && !isWayIn && hasAnothersCookie()
  return new Promise((resolve) => {
    const controller = new AbortController()
    let timer: ReturnType<typeof setTimeout> | undefined
    let writes = 0

    function giveUp(failure: Failure): void {
      resolve({ ok: false, failure })
      controller.abort()
    }

    function isAlive(): void {
      clearTimeout(timer)
      timer = setTimeout(giveUp, TIMEOUT_MS, { kind: 'timeout', message: '' })
    }

    const flight = { signal: controller.signal, isAlive, key, keepalive, isMoney, isCookieless }
    const page = { session: values, language: askedLanguage(language), now }
    const transmit = wrapped((request) => exchange(request, transport, flight), page)

    function send(request: Request): Promise<Reply> {
      const headers: Record<string, string> = {
        'accept-language': page.language,
        ...api.headers,
        ...request.headers,
      }
      // An operation's second write has a key of its own, or the server would answer it as the first.
      if (key && request.method !== 'GET') headers['idempotency-key'] = writes++ ? `${key}.${writes}` : key
      return transmit({ ...request, headers })
    }

    async function attempt(): Promise<void> {
      try {
        resolve({ ok: true, data: await (run ?? fail('unserved'))(input, { ...page, send }) })
      } catch (error) {
        giveUp(error instanceof Failed ? error.failure : { kind: 'unreadable', message: '' })
      }
      clearTimeout(timer)
    }

    isAlive()
    attempt()
  })
}
