import type { Failure } from '../../api/failure.ts'
import { byFetch, type Transport } from '../../api/transport.ts'
import { api } from '../../config/settings.ts'

const MOST_REPLY_BYTES = 2 * 1024 * 1024
/** Progress counts what the phone has buffered. At 50 kbit/s, 256 KB of that takes this long to leave. */
const DRAIN_MS = 42_000

/** For uploads, since `fetch` tells nothing of their progress. Each step starts the time limit again. */
export function byXhr(
  cancel: AbortSignal,
  onProgress: (share: number) => void,
  fail: (kind: Failure['kind']) => never,
): Transport {
  const send: Transport = ({ url, method, headers, data }, { signal, isAlive }) =>
    new Promise<Awaited<ReturnType<Transport>>>((resolve, reject) => {
      const xhr = new XMLHttpRequest()
      let drain: ReturnType<typeof setTimeout> | undefined

      function stop(kind: Failure['kind'] = 'offline'): void {
        reject(kind)
        xhr.abort()
      }

      xhr.open(method, url)
      xhr.withCredentials = api.cookies
      for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value)
      xhr.upload.onprogress = ({ loaded, total }) => {
        isAlive()
        onProgress(loaded / total || 0)
      }
      xhr.upload.onload = () => {
        drain = setTimeout(isAlive, DRAIN_MS)
      }
      xhr.onprogress = ({ loaded }) => loaded > MOST_REPLY_BYTES && stop('tooLarge')
      xhr.onerror = () => stop()
      xhr.onload = () => resolve({ status: xhr.status, text: xhr.responseText, date: null })
      xhr.onloadend = () => clearTimeout(drain)
      for (const one of [signal, cancel]) one.addEventListener('abort', () => stop())
      if (cancel.aborted) return stop()
      const isJson = typeof data === 'object' && !(data instanceof FormData)
      if (isJson && !headers['content-type']) xhr.setRequestHeader('content-type', 'application/json')
      xhr.send(isJson ? JSON.stringify(data) : data)
    }).catch(fail)
  // XHR always sends this origin's cookies, so an upload that must have none shows no progress.
  return (outgoing, flight) =>
    flight.isCookieless ? byFetch(outgoing, { ...flight, signal: cancel }) : send(outgoing, flight)
}
