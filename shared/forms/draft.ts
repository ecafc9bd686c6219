import { atom, type WritableAtom } from 'nanostores'
import { isRecord } from '../api/json.ts'
import { DAY_MS } from '../lib/manilaDay.ts'
import { onReturn } from '../platform/onReturn.ts'
import { storedValue } from '../platform/storage.ts'

export interface DraftOptions {
  lifetime?: number
  /** Keys that are never stored, such as an SMS code. */
  unsaved?: readonly string[]
}

/** What the borrower has entered, by key. */
export interface Draft extends WritableAtom<ReadonlyMap<string, string>> {
  start(): void
  /** Loads the stored draft. `id` tells apart several of the same name, such as one for each order. */
  open(id?: string): void
  put(key: string, value: string): void
  /** True when something came from an earlier visit. */
  isRestored(): boolean
  discard(): void
  /** Erases the draft and stops saving it, so that an upload which ends later cannot bring a sent form back. */
  finish(): void
}

/**
 * Each change is stored at once, since Android can kill a page without warning while the camera is open. Changes are
 * merged with those of other tabs, which then show them.
 */
export function draft(name: string, { lifetime = DAY_MS, unsaved = [] }: DraftOptions): Draft {
  const saved = storedValue(name, { read: (stored) => stored }, lifetime, { isPersonal: true })
  const $entered = atom<ReadonlyMap<string, string>>(new Map())
  let openId: string | undefined
  let isRestored = false
  let isFinished = false

  function merged(): Map<string, string> {
    const { data } = saved.read(openId) || { data: {} }
    const entered = new Map($entered.get())
    for (const [key, value] of Object.entries(isRecord(data) ? data : {}))
      entered.set(key, String(value || ''))
    return entered
  }

  function follow(): void {
    if (!isFinished) $entered.set(merged())
  }

  function open(id = ''): void {
    if (openId === id) return
    if (openId === undefined) {
      onReturn(follow)
      window.addEventListener('storage', follow)
    } else $entered.set(new Map())
    openId = id
    isFinished = false
    isRestored = [...merged().values()].some(Boolean)
    follow()
  }

  return Object.assign($entered, {
    open,
    start: () => open(openId),
    put(key: string, value: string) {
      const entered = merged().set(key, value)
      const kept: Record<string, string> = {}
      for (const [one, text] of entered) if (!unsaved.includes(one)) kept[one] = text
      if (!isFinished) saved.write(kept, openId)
      $entered.set(entered)
    },
    isRestored: () => isRestored,
    discard() {
      saved.remove(openId)
      isRestored = false
      $entered.set(new Map())
    },
    finish() {
      saved.remove(openId)
      isFinished = true
    },
  })
}
