import { inBrowser } from './address.ts'

/** Runs when the borrower comes back: a page restored by Back, or a return from another app. */
export function onReturn(listener: () => void): void {
  if (!inBrowser) return
  window.addEventListener('pageshow', (event) => event.persisted && listener())
  document.addEventListener('visibilitychange', () => document.hidden || listener())
}

/** True if Back or Forward loaded this page afresh. iOS 12 has only this older API. */
export function cameByBack(): boolean {
  return performance.navigation.type === 2
}
