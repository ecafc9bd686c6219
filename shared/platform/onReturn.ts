import { inBrowser } from './address.ts'

/** Runs when the borrower comes back: a page restored by Back, or a return from another app. */
export function onReturn(listener: () => void): void {
  if (!inBrowser) return
  window.addEventListener('pageshow', (event) => event.persisted && listener())
  document.addEventListener('visibilitychange', () => document.hidden || listener())
}
