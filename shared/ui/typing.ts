/** How a field tidies what is typed. */
export interface Mask {
  /** What is kept of the text: the value that is sent. */
  clean(text: string): string
  /** How a clean value is shown. It may only add spaces. */
  show?(value: string): string
}

const withoutSpaces = (text: string): string => text.replace(/ /g, '')

/**
 * Rewrites an input to its tidy form and returns its clean value. It works on the element because
 * Preact leaves a rejected character on screen when the state has not changed. The caret stays by
 * its character: counted from the start, or from the end when cleaning rewrote the start.
 */
export function applyMask(input: HTMLInputElement, { clean, show }: Mask): string {
  const typed = input.value
  const caret = input.selectionStart ?? typed.length
  const value = clean(typed)
  const shown = show ? show(value) : value
  if (shown === typed) return value
  input.value = shown
  if (document.activeElement !== input) return value

  const before = clean(typed.slice(0, caret))
  const kept = value.startsWith(before) ? before.length : value.length - clean(typed.slice(caret)).length
  let position = caret === typed.length ? shown.length : 0
  while (position < shown.length && withoutSpaces(shown.slice(0, position)).length < kept) position++
  input.setSelectionRange(position, position)
  return value
}

/** Backspace or Delete on a grouping space would do nothing, so the caret first steps over it. */
export function stepOverSpace(input: HTMLInputElement, key: string): void {
  const { value, selectionStart: caret, selectionEnd } = input
  if (caret === null || caret !== selectionEnd) return
  if (key === 'Backspace' && value[caret - 1] === ' ') input.setSelectionRange(caret - 1, caret - 1)
  if (key === 'Delete' && value[caret] === ' ') input.setSelectionRange(caret + 1, caret + 1)
}
