import redaxios from 'redaxios'
import { claimEarlyCall, takeOff } from './earlyCall.ts'
import type { Prepared } from './prepare.ts'

const TIMEOUT_MS = 60_000
const MOST_BYTES = 2 * 1024 * 1024

export type Exchange = { status: number; text: string } | { fault: 'offline' | 'timeout' | 'tooLarge' }

/** The body as text, or nothing as soon as it proves too large. */
async function readBody(response: Response): Promise<string | undefined> {
  if (Number(response.headers.get('content-length')) > MOST_BYTES) return undefined
  const reader = response.body?.getReader()
  if (!reader) return response.text()
  const decoder = new TextDecoder()
  let text = ''
  for (let bytes = 0; bytes <= MOST_BYTES; ) {
    const { value } = await reader.read()
    if (!value) return text + decoder.decode()
    bytes += value.length
    text += decoder.decode(value, { stream: true })
  }
  return undefined
}

/**
 * One request and its whole answer, within the time and size limits. redaxios has no timeout, and its own
 * reading would round long ids and hide a cut body, so it gets our `fetch` and leaves the body unread.
 */
export async function exchange(request: Prepared, keepalive?: boolean): Promise<Exchange> {
  let timer: ReturnType<typeof setTimeout> | undefined
  const fly = (url: string, { headers, body }: Prepared): Promise<{ body: Exchange }> =>
    new Promise((resolve, reject) => {
      const flight = claimEarlyCall(request) ?? takeOff({ ...request, url, headers, body }, keepalive)
      const giveUp = (fault: 'timeout' | 'tooLarge'): void => {
        resolve({ body: { fault } })
        flight.controller.abort()
      }
      timer = setTimeout(giveUp, flight.startedAt + TIMEOUT_MS - Date.now(), 'timeout')
      flight.response
        .then(async (response) => {
          const text = await readBody(response)
          if (text === undefined) giveUp('tooLarge')
          else resolve({ body: { status: response.status, text } })
        })
        .catch(reject)
    })
  try {
    const { url, method, headers, body: data } = request
    const options = {
      method,
      headers,
      data,
      responseType: 'stream',
      fetch: fly as unknown as typeof fetch,
    } as const
    return (await redaxios<Exchange>(url, options)).data
  } catch {
    return { fault: 'offline' }
  } finally {
    clearTimeout(timer)
  }
}
