import { atom } from 'nanostores'
import { onReturn } from '../onReturn.ts'
import { followLogin, type Standing, standing } from '../session.ts'

export const $standing = atom<Standing>('own')

export function checkStanding(): void {
  followLogin()
  $standing.set(standing())
}

/** Watches for a change of borrower with no page load: Back can restore a page whole, and another tab can log out. */
export function watchStanding(): void {
  $standing.set(standing())
  onReturn(checkStanding)
  window.addEventListener('storage', checkStanding)
}
