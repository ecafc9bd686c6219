import { onBack } from '../platform/back.ts'

const FOCUSABLE = 'a[href],button,input,select,textarea,iframe,[tabindex="0"]'

let panels: HTMLElement[] = []

/** Keeps focus and scrolling inside a panel, routes Escape and the host's Back to it, and undoes all that. */
export function trapFocus(panel: HTMLElement, dismiss: () => void): () => void {
  const opener = document.activeElement as HTMLElement | null
  const isOnTop = (): boolean => panels[0] === panel

  function onKey(event: KeyboardEvent): void {
    if (!isOnTop()) return
    if (event.key === 'Escape') dismiss()
    if (event.key !== 'Tab') return
    const stops = panel.querySelectorAll<HTMLElement>(FOCUSABLE)
    const [first, last] = [stops[0], stops[stops.length - 1]]
    const active = document.activeElement
    if (event.shiftKey ? active === first || active === panel : active === last) {
      event.preventDefault()
      ;(event.shiftKey ? last : first)?.focus()
    }
  }
  function onFocus(event: FocusEvent): void {
    if (isOnTop() && !panel.contains(event.target as Node)) panel.focus()
  }

  panels = [panel, ...panels]
  document.body.style.overflow = 'hidden'
  document.addEventListener('keydown', onKey)
  document.addEventListener('focusin', onFocus)
  const offBack = onBack(() => {
    dismiss()
    return true
  })
  panel.focus()

  return () => {
    panels = panels.filter((other) => other !== panel)
    if (!panels.length) document.body.style.overflow = ''
    document.removeEventListener('keydown', onKey)
    document.removeEventListener('focusin', onFocus)
    offBack()
    opener?.focus()
  }
}
