import { atom, type ReadableAtom } from 'nanostores'
import type { Call } from '../api/call.ts'
import type { Failure } from '../api/failure.ts'
import { request } from '../api/request.ts'
import { inBrowser } from '../platform/address.ts'
import { onReturn } from '../platform/navigation.ts'
import { toast } from '../platform/notices.ts'

export type Load<Data> =
  { state: 'loading' } | { state: 'failed'; failure: Failure } | { state: 'ready'; data: Data }

export interface Resource<Data> extends ReadableAtom<Load<Data>> {
  reload(): Promise<void>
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
 * What a screen reads from the server. The read starts at once. Data stays on screen while it is read
 * again and if the network then fails, but gives way to the server's own refusal.
 */
export function resource<Data>(
  call: Call<Data, never>,
  { freshOnReturn, onData, silent }: ResourceOptions<Data> = {},
): Resource<Data> {
  const $load = atom<Load<Data>>({ state: 'loading' })
  let latest = 0

  function data(): Data | undefined {
    const load = $load.get()
    return load.state === 'ready' ? load.data : undefined
  }

  async function reload(): Promise<void> {
    const turn = ++latest
    if ($load.get().state === 'failed') $load.set({ state: 'loading' })
    const outcome = await request(call, undefined, { silent: true })
    if (turn !== latest) return
    if (outcome.ok) {
      onData?.(outcome.data)
      $load.set({ state: 'ready', data: outcome.data })
      return
    }
    const { failure } = outcome
    const keepsData = data() !== undefined && failure.kind !== 'refused' && failure.kind !== 'signedOut'
    if (!silent && (keepsData || failure.kind === 'refused')) toast(failure.message)
    if (!keepsData) $load.set({ state: 'failed', failure })
  }

  if (inBrowser && silent) requestAnimationFrame(() => setTimeout(reload))
  else if (inBrowser) reload()
  if (freshOnReturn) onReturn(reload)
  return Object.assign($load, { reload, data })
}
