import { atom, type WritableAtom } from 'nanostores'
import { type Failure, isOutcomeUnknown, type Outcome } from '../api/failure.ts'
import type { BoundOperation } from '../api/operation.ts'
import { attempt, type RequestOptions } from '../api/request.ts'
import { fingerprint, randomId } from '../lib/fingerprint.ts'
import { DAY_MS } from '../lib/manilaDay.ts'
import { track } from '../platform/analytics.ts'
import { now, onClockSet } from '../platform/clock.ts'
import { onReturn } from '../platform/onReturn.ts'
import { borrower } from '../platform/session.ts'
import { type StoredValue, storedValue } from '../platform/storage.ts'
import { type LazyStore, once } from '../ui/useStore.ts'

/** The record of a write that was sent. If it has no `result`, its outcome is unknown. */
export interface SentWrite {
  /** Its `Idempotency-Key`. */
  key: string
  /** A hash of the operation and its input, so that nothing typed is stored. */
  requestHash: string
  /** The parts of its input that depend on the page's language. A repeat sends them as they were. */
  wording?: Record<string, unknown>
  /** What the screen calls this write. */
  label?: string
  /** Set once a retry has also had no answer, or the borrower has tried to send something different. */
  isStuck?: boolean
  result?: string
  /** The time of the first try, by the server's clock. */
  sentAt?: number
}

export interface SendOptions<Data> extends RequestOptions {
  label?: string
  /**
   * For a money intent. The text that it returns is stored as the `result`, which blocks a second write until
   * `forget`.
   */
  remember?: (data: Data) => string | undefined
}

export interface Intent extends LazyStore<SentWrite | undefined> {
  send<Input extends object, Data>(
    operation: BoundOperation<'write' | 'money', Input, Data>,
    input: NoInfer<Input>,
    options?: SendOptions<Data>,
  ): Promise<Outcome<Data>>
  /** Drops the record, because the borrower chose to start afresh or a read has shown the outcome. */
  forget(): void
}

/** Where an intent's record is stored. It is written before the request is sent. */
export interface Keeper {
  recall(): SentWrite | undefined
  keep(sent?: SentWrite): void
}

const WORDING = ['returnUrl', 'termUnit']
/** An unknown outcome lasts until it is settled, whatever happens to the phone's clock. */
const FOR_GOOD_MS = 36_500 * DAY_MS

export function isOlderThanADay({ sentAt }: SentWrite): boolean {
  return sentAt !== undefined && now() - sentAt > DAY_MS
}

export function storedIntents(name: string): StoredValue<SentWrite | undefined> {
  const read = (sent: SentWrite): SentWrite | undefined =>
    sent.result !== undefined && isOlderThanADay(sent) ? undefined : sent
  return storedValue(`${name}Intent`, { read }, FOR_GOOD_MS)
}

function hashOf({ name }: { name: string }, input: object): string {
  return fingerprint(JSON.stringify([name, input]))
}

/** True if this operation and input are the same as those that were sent before. */
export function isRepeatOf(
  earlier: SentWrite | undefined,
  operation: { name: string },
  input: object,
): earlier is SentWrite {
  return earlier?.requestHash === hashOf(operation, { ...input, ...earlier?.wording })
}

/**
 * Something that the borrower means to do once. It has one idempotency key from the first tap until the server's
 * clear answer, across retries, reloads, tabs and Back. With no storage, the key lasts as long as the page. Changed
 * input gets a new key, since under the old one the server would repeat its old answer. `id` tells apart several
 * intents of one name, such as one for each order.
 */
/* @__NO_SIDE_EFFECTS__ */
export function intent(name: string, { id }: { id?: string } = {}): Intent {
  const saved = storedIntents(name)
  let unsaved: SentWrite | undefined
  return intentKeptBy({
    recall: () => saved.read(id)?.data ?? unsaved,
    keep(sent) {
      if (!sent) saved.remove(id)
      // A visitor's writes are logins and SMS codes, which mean nothing a day later.
      const term = borrower() ? { outlastsLogout: true } : { expiresAt: Date.now() + DAY_MS }
      unsaved = sent && !saved.write(sent, id, term) ? sent : undefined
    },
  })
}

/**
 * If a retry is refused, the first try may still have succeeded: a busy server says nothing of it. So the key is
 * kept, unless the server says that the request itself was invalid.
 */
function provesNothingHappened(failure: Failure, isRepeat: boolean): boolean {
  return !isOutcomeUnknown(failure) && Boolean(!isRepeat || failure.reason || failure.field)
}

function firstTry(operation: { name: string }, input: object): SentWrite {
  const wording: SentWrite['wording'] = {}
  for (const [name, value] of Object.entries(input)) if (WORDING.includes(name)) wording[name] = value
  return { key: randomId(), requestHash: hashOf(operation, input), wording, sentAt: now() }
}

export function intentKeptBy(
  { recall, keep }: Keeper,
  isMoney = false,
): Intent & WritableAtom<SentWrite | undefined> {
  const $sent = atom<SentWrite | undefined>()
  let isSending = false

  function refresh(): void {
    if (!isSending) $sent.set(recall())
  }

  const send: Intent['send'] = async (operation, input, { label, remember, ...options } = {}) => {
    const earlier = recall()
    const isRepeat = isRepeatOf(earlier, operation, input)
    const sent = { ...(isRepeat ? earlier : firstTry(operation, input)), label, isStuck: isRepeat }
    keep(sent)
    isSending = true
    const outcome = await attempt(
      operation,
      { ...input, ...sent.wording },
      { ...options, key: sent.key, isMoney },
    )
    isSending = false
    if (outcome.ok) {
      const result = remember?.(outcome.data)
      keep(result === undefined ? undefined : { ...sent, result })
      track('done', { operation: operation.name })
    } else if (provesNothingHappened(outcome.failure, isRepeat)) keep()
    else if (!recall()) keep(sent)
    refresh()
    return outcome
  }

  return Object.assign($sent, {
    send,
    forget() {
      keep()
      refresh()
    },
    start: once(() => {
      refresh()
      onClockSet(refresh)
      onReturn(refresh)
      window.addEventListener('storage', refresh)
    }),
  })
}
