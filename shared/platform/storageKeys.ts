export const KEY_PREFIX = 'hiram:'

/** Android web views leave `localStorage` null unless the host turns it on; private modes throw. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

/** Removes what we stored, for every borrower: all of it, or the values that `matches` picks. */
export function removeSaved(matches: (stored: string | null) => boolean = () => true): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) {
      if (key.startsWith(KEY_PREFIX) && matches(storage.getItem(key))) storage.removeItem(key)
    }
  })
}
