import { atom } from 'nanostores'
import type { Outcome } from '../api/failure.ts'
import { fingerprint } from '../lib/fingerprint.ts'
import { onReturn } from '../platform/onReturn.ts'
import { type StoredValue, storedValue } from '../platform/storage.ts'
import { type LazyStore, once } from '../ui/useStore.ts'

const RESEND_SECONDS = 60

/** Its value is the whole seconds until another code may be sent. */
export interface SmsCode extends LazyStore<number> {
  /** Sets the number whose wait is shown. Each number has its own wait, so a corrected one can get a code at once. */
  to(phone: string): void
  /** Asks the browser for the code in the next SMS. It must be asked before the SMS arrives. */
  expect(): void
  /** Starts the wait after a code was sent, or the wait that a refusal names. */
  sent(outcome: Outcome<unknown>, seconds?: number): void
  stop(): void
}

/** The wait is stored as a time and not kept by a timer, since timers freeze while the borrower reads the SMS. */
export function smsCode(name: string, onCode: (code: string) => void): SmsCode {
  const $seconds = atom(0)
  /** For a web view with no storage. */
  const waits = new Map<string, { data: number; savedAt: number }>()
  const saved = (lifetime = 0): StoredValue<number> => storedValue(name, { read: Number }, lifetime)
  let id = ''
  let timer: ReturnType<typeof setTimeout> | undefined
  let listening: AbortController | undefined

  function tick(): void {
    clearTimeout(timer)
    const wait = saved().read(id) ?? waits.get(id)
    // A clock that was set back ends the wait, where it would otherwise stretch it.
    const left = wait && wait.savedAt <= Date.now() ? Math.max(0, wait.data - Date.now()) || 0 : 0
    $seconds.set(Math.ceil(left / 1000))
    if (left) timer = setTimeout(tick, left % 1000 || 1000)
  }

  function expect(): void {
    if (!('OTPCredential' in window)) return
    listening?.abort()
    listening = new AbortController()
    const wanted = { otp: { transport: ['sms'] }, signal: listening.signal }
    navigator.credentials.get(wanted).then(
      (otp) => otp && onCode((otp as Credential & { code: string }).code),
      () => {}, // the borrower said no, and will type it
    )
  }

  return Object.assign($seconds, {
    expect,
    start: once(() => {
      onReturn(tick)
      tick()
      if ($seconds.get() && !listening) expect()
    }),
    to(phone: string) {
      id = phone && fingerprint(phone)
      tick()
    },
    sent(outcome: Outcome<unknown>, seconds = RESEND_SECONDS) {
      const length = 1000 * (outcome.ok ? seconds : (outcome.failure.waitSeconds ?? 0))
      if (!length) return
      const savedAt = Date.now()
      waits.set(id, { data: savedAt + length, savedAt })
      saved(length).write(savedAt + length, id)
      tick()
    },
    stop() {
      listening?.abort()
      waits.clear()
      saved().remove(id)
      tick()
    },
  })
}
