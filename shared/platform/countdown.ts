import { atom, type ReadableAtom } from 'nanostores'
import { onReturn } from './navigation.ts'
import { shelf } from './storage.ts'

export interface Countdown {
  /** Whole seconds left; 0 when it is not running. */
  $seconds: ReadableAtom<number>
  start(): void
  /** Picks up a countdown that was running before the page reloaded. */
  resume(): void
  stop(): void
}

/** A countdown that follows the clock, since timers freeze while the borrower is in another app. */
export function countdown(name: string, seconds: number): Countdown {
  const saved = shelf(name, { read: (stored) => Number(stored) || 0 }, seconds * 1000)
  const $seconds = atom(0)
  let endsAt = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function runUntil(time: number): void {
    endsAt = Math.min(time, Date.now() + seconds * 1000)
    clearTimeout(timer)
    const left = Math.max(0, endsAt - Date.now())
    $seconds.set(Math.ceil(left / 1000))
    if (left) timer = setTimeout(() => runUntil(endsAt), left % 1000 || 1000)
  }
  onReturn(() => runUntil(endsAt))

  return {
    $seconds,
    start() {
      runUntil(Infinity)
      saved.write(endsAt)
    },
    resume: () => runUntil(saved.read()?.data ?? endsAt),
    stop() {
      saved.remove()
      runUntil(0)
    },
  }
}
