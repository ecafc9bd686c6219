import { atom } from 'nanostores'
import { list, required, shape, text } from '../../shared/api/decode.ts'
import { DAY_MS, shelf } from '../../shared/platform/storage.ts'

export interface Draft {
  type: string
  subType: string
  description: string
  /** Addresses of the photos that are already uploaded. */
  photos: string[]
}

const drafts = shelf<Draft>(
  'complaintDraft',
  shape({ type: text, subType: text, description: text, photos: list(required) }),
  DAY_MS,
)

export const $draft = atom<Draft>({ type: '', subType: '', description: '', photos: [] })
let orderNumber: string | undefined
let isDiscarded = false

/** Takes up what was last written about this order. */
export function openDraft(number: string | undefined): Draft {
  orderNumber = number
  return drafts.read(number)?.data ?? $draft.get()
}

/** Saves each change at once: Android may kill the web view, unannounced, while the photo picker is open. */
export function edit(change: Partial<Draft>): void {
  $draft.set({ ...$draft.get(), ...change })
  if (!isDiscarded) drafts.write($draft.get(), orderNumber)
}

/** For good: a photo that finishes uploading afterwards must not bring a sent complaint back. */
export function discardDraft(): void {
  isDiscarded = true
  drafts.remove(orderNumber)
}
