import { atom } from 'nanostores'
import type { Failure } from '../api/failure.ts'
import type { BoundOperation } from '../api/operation.ts'
import { request } from '../api/request.ts'
import { site } from '../config/settings.ts'
import { track } from '../platform/analytics.ts'
import { repeatInToast, toast } from '../platform/notices.ts'
import { onReturn } from '../platform/onReturn.ts'
import { type LazyStore, once } from '../ui/useStore.ts'

/**
 * After this long, a read counts as slow. On weak signal it can take a minute to fail, which is too long to wait at
 * a counter.
 */
export const PATIENCE_MS = 7000

export type Load<Data> =
  /** `early` is an answer that was read ahead, to be drawn meanwhile. */
  | { state: 'loading'; isSlow?: boolean; early?: Data }
  | { state: 'failed'; failure: Failure }
  | { state: 'ready'; data: Data; isStale?: boolean }

export interface Resource<Data, Input = never> extends LazyStore<Load<Data>> {
  /** Reads again, with the last input. */
  reload(): Promise<void>
  /** Reads with another input: page 2, step 3. What is on screen stays until the answer comes. */
  read(input: Input): Promise<void>
  /** Takes the data off the screen, when a write has outdated it. Read again next. */
  clear(): void
  /** For `drawnAhead`. */
  showEarly(early: Data): void
  /** The data, once it is there. */
  data(): Data | undefined
}

interface ResourceOptions<Data> {
  /** Reads again when the borrower comes back, for data that may have changed meanwhile. */
  freshOnReturn?: boolean
  /** Runs before each fresh reply is shown. */
  onData?: (data: Data) => void
  /** For a read that the screen can do without: it shows no toast, and starts after the next paint. */
  silent?: boolean
}

/**
 * Data that a screen reads from the server. The read starts when a view first uses it. Old data stays on screen
 * during a reload and after a network failure, but a refusal from the server removes it.
 */
/* @__NO_SIDE_EFFECTS__ */
export function resource<Input extends object, Data>(
  operation: BoundOperation<'read', Input, Data>,
  firstInput: NoInfer<Input>,
  { freshOnReturn, onData, silent }: ResourceOptions<Data> = {},
): Resource<Data, Input> {
  const $load = atom<Load<Data>>({ state: 'loading' })
  const isLoading = (): boolean => $load.get().state === 'loading'
  let wanted = firstInput
  let latest = 0

  function data(): Data | undefined {
    const load = $load.get()
    return load.state === 'ready' ? load.data : undefined
  }

  async function read(input: Input): Promise<void> {
    const turn = ++latest
    wanted = input
    if (data() === undefined) $load.set({ state: 'loading' })
    const timer = setTimeout(() => isLoading() && $load.set({ state: 'loading', isSlow: true }), PATIENCE_MS)
    const outcome = await request(operation, input, { silent: true })
    clearTimeout(timer)
    // If the borrower taps Try again on a slow connection and the first answer then arrives, it is still used.
    if (turn !== latest && !(outcome.ok && input === wanted && isLoading())) return
    if (outcome.ok) {
      if (site.analyticsEndpoint && !silent && data() === undefined)
        track('dataShown', { operation: operation.name, ms: Math.round(performance.now()) })
      onData?.(outcome.data)
      return $load.set({ state: 'ready', data: outcome.data })
    }
    const { failure } = outcome
    const keepsData = data() !== undefined && failure.kind !== 'refused' && failure.kind !== 'signedOut'
    if (!silent && keepsData) toast(failure.message)
    if (!silent && failure.kind === 'refused') repeatInToast(failure.message)
    $load.set(
      keepsData ? { state: 'ready', data: data() as Data, isStale: true } : { state: 'failed', failure },
    )
  }

  const reload = (): Promise<void> => read(wanted)

  const start = once(() => {
    if (silent) requestAnimationFrame(() => setTimeout(reload))
    else reload()
    if (freshOnReturn) onReturn(reload)
  })

  const showEarly = (early?: Data): void => $load.set({ state: 'loading', early })

  return Object.assign($load, { start, reload, read, data, showEarly, clear: () => showEarly() })
}
