import { atom, type ReadableAtom } from 'nanostores'
import { inBrowser } from './address.ts'

const SHRINK_PX = 60
/** Long enough for the tap that took the focus away to land before anything moves under the finger. */
const SETTLE_MS = 300

function isTyping(): boolean {
  return Boolean(document.activeElement?.matches('textarea,input:not([type=radio]):not([type=checkbox])'))
}

/**
 * True while the on-screen keyboard takes more than 60 px. Android web views shrink the window for it;
 * iOS and newer Chrome shrink only the visual viewport.
 */
export function watchKeyboard(): ReadableAtom<boolean> {
  const $isOpen = atom(false)
  if (!inBrowser) return $isOpen
  const visual = window.visualViewport
  let width = window.innerWidth
  let fullHeight = window.innerHeight

  function measure(): void {
    // Pinching divides the visual height by the scale.
    const height = Math.min(window.innerHeight, visual ? visual.height * visual.scale : Infinity)
    $isOpen.set(isTyping() && Math.round(fullHeight - height) > SHRINK_PX)
  }

  function onResize(): void {
    // Rotation and page zoom change the width too, and a split screen comes without typing.
    const isNewShape = window.innerWidth !== width || !isTyping()
    fullHeight = Math.max(window.innerHeight, isNewShape ? 0 : fullHeight)
    width = window.innerWidth
    measure()
  }

  window.addEventListener('resize', onResize)
  visual?.addEventListener('resize', onResize)
  document.addEventListener('focusout', () => setTimeout(measure, SETTLE_MS))
  return $isOpen
}
