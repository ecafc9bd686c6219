import type { Prepared } from './prepare.ts'

export interface Flight {
  request: Prepared
  startedAt: number
  controller: AbortController
  response: Promise<Response>
}

declare global {
  interface Window {
    /** The read that the document started before any bundle arrived. */
    earlyCall?: Flight
  }
}

export function takeOff(request: Prepared, keepalive?: boolean): Flight {
  const controller = new AbortController()
  const { url, ...init } = request
  const response = fetch(url, { ...init, keepalive, cache: 'no-store', signal: controller.signal })
  response.catch(() => {}) // whoever takes the flight reports the failure
  return { request, startedAt: Date.now(), controller, response }
}

/** The document's early call, once, if it is this very request. */
export function claimEarlyCall({ url, body }: Prepared): Flight | undefined {
  const flight = window.earlyCall
  if (flight?.request.url !== url || flight.request.body !== body) return undefined
  window.earlyCall = undefined
  return flight
}
