import type { ReadableAtom } from 'nanostores'
import { useLayoutEffect, useState } from 'react'

/**
 * A store's current value. It subscribes before the first paint, where `@nanostores/react` on Preact
 * waits a frame, and it leaves out the 600 bytes that the package spends on keyed stores.
 */
export function useStore<Value>(store: ReadableAtom<Value>): Value {
  const [, redraw] = useState(store.get)
  useLayoutEffect(() => store.subscribe((value) => redraw(() => value)), [store])
  return store.get()
}
