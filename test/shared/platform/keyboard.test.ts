// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest'
import { watchKeyboard } from '../../../shared/platform/keyboard.ts'

/** A 360 × 720 phone with the focus in a field. */
function phone({ hasVisualViewport = true } = {}) {
  const visual = Object.assign(new EventTarget(), { height: 720, scale: 1 })
  vi.stubGlobal('visualViewport', hasVisualViewport ? visual : undefined)
  vi.stubGlobal('innerWidth', 360)
  vi.stubGlobal('innerHeight', 720)
  document.body.innerHTML = '<input>'
  const input = document.querySelector('input')
  input.focus()
  return {
    input,
    isOpen: watchKeyboard().get,
    resizeVisual(height: number, scale = 1) {
      Object.assign(visual, { height, scale }).dispatchEvent(new Event('resize'))
    },
    resizeWindow(width: number, height: number) {
      vi.stubGlobal('innerWidth', width)
      vi.stubGlobal('innerHeight', height)
      visual.height = height
      window.dispatchEvent(new Event('resize'))
    },
  }
}

afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

test.each([true, false])(
  'the window must shrink by more than 60 px (visualViewport: %s)',
  (hasVisualViewport) => {
    const { isOpen, resizeWindow } = phone({ hasVisualViewport })
    const states = [660, 659, 400, 720].map((height) => {
      resizeWindow(360, height)
      return isOpen()
    })
    expect(states).toEqual([false, true, true, false])
  },
)

test('a keyboard that shrinks only the visual viewport counts too', () => {
  const { isOpen, resizeVisual } = phone()
  const states = [660, 659, 720].map((height) => {
    resizeVisual(height)
    return isOpen()
  })
  expect(states).toEqual([false, true, false])
})

test('rotation is no keyboard, and a keyboard after it is still seen', () => {
  const { isOpen, resizeWindow } = phone()
  resizeWindow(720, 360)
  expect(isOpen()).toBe(false)
  resizeWindow(720, 160)
  expect(isOpen()).toBe(true)
})

test('pinch zoom is no keyboard, and a keyboard while zoomed is still seen', () => {
  const { isOpen, resizeVisual } = phone()
  resizeVisual(360, 2)
  expect(isOpen()).toBe(false)
  resizeVisual(200, 2)
  expect(isOpen()).toBe(true)
})

test('a split screen is no keyboard, even once a field has the focus', () => {
  const { isOpen, resizeWindow, input } = phone()
  input.blur()
  resizeWindow(360, 350)
  input.focus()
  resizeWindow(360, 340)
  expect(isOpen()).toBe(false)
})

test('leaving the field ends it, even if the window stays small', () => {
  vi.useFakeTimers()
  const { isOpen, resizeWindow, input } = phone()
  resizeWindow(360, 400)
  input.blur()
  vi.runAllTimers()
  expect(isOpen()).toBe(false)
})
