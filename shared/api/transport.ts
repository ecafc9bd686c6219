import redaxios from 'redaxios'
import { api } from '../config/settings.ts'
import { fail } from './failure.ts'

const MOST_BYTES = 2 * 1024 * 1024

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** The state that all requests of one operation share. */
export interface Flight {
  signal: AbortSignal
  /** Starts the time limit again. An upload calls it as it progresses. */
  isAlive(): void
  /** The intent's key. */
  key?: string
  /** The operation makes a loan or a payment. */
  isMoney?: boolean
  /** Lets the request outlive its page. */
  keepalive?: boolean
  /** Leaves out the browser's cookies, whatever `api.cookies` says. */
  isCookieless?: boolean
}

export interface Outgoing {
  url: string
  method: Method
  headers: Record<string, string>
  /** An object other than `FormData` is sent as JSON. */
  data?: string | object
  credentials?: 'omit'
}

export type Transport = (
  outgoing: Outgoing,
  flight: Flight,
) => Promise<{ status: number; text: string; date: string | null; redirected?: boolean }>

const offline = (): never => fail('offline')

/**
 * The body is read as a stream. redaxios's own parsing would round long ids, hide a cut-off reply, and have no size
 * limit.
 */
export const byFetch: Transport = async (
  { url, credentials, ...options },
  { signal, keepalive, isCookieless },
) => {
  const { status, headers, data, ...response } = await redaxios<ReadableStream<Uint8Array> | null>(url, {
    ...options,
    responseType: 'stream',
    fetch: (address, init) =>
      fetch(address, {
        ...init,
        credentials: isCookieless ? 'omit' : api.cookies ? 'include' : credentials,
        signal,
        keepalive,
        cache: 'no-store',
      }),
  }).catch(offline)
  // redaxios copies this from the browser's response, though its types name it otherwise.
  const { redirected } = response as Partial<Response>
  const reader = data?.getReader()
  const decoder = new TextDecoder()
  let text = ''
  for (let bytes = 0; Math.max(bytes, Number(headers.get('content-length'))) <= MOST_BYTES; ) {
    const chunk = (await reader?.read().catch(offline))?.value
    if (!chunk) return { status, text, date: headers.get('date'), redirected }
    bytes += chunk.length
    text += decoder.decode(chunk, { stream: true })
  }
  return fail('tooLarge')
}
