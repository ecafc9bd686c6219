// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { countdown } from '../../../shared/platform/countdown.ts'

const jump = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000)
function started() {
  const timer = countdown('sms', 60)
  timer.start()
  return timer
}
function afterReload() {
  const timer = countdown('sms', 60)
  timer.resume()
  return timer.$seconds.get()
}

beforeEach(() => {
  vi.useFakeTimers()
  localStorage.clear()
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('shows each second from 60 to 0, and then rests', () => {
  const shown = []
  started().$seconds.subscribe((seconds) => shown.push(seconds))
  vi.advanceTimersByTime(60_000)
  expect(shown).toEqual(Array.from({ length: 61 }, (_, passed) => 60 - passed))
  expect(vi.getTimerCount()).toBe(0)
})

test('catches up with the clock when the borrower returns to frozen timers', () => {
  const { $seconds } = started()
  jump(45)
  document.dispatchEvent(new Event('visibilitychange'))
  expect($seconds.get()).toBe(15)
})

test('never shows more than its length when the clock is set back', () => {
  const { $seconds } = started()
  jump(-3600)
  vi.advanceTimersByTime(1000)
  expect($seconds.get()).toBe(60)
})

test('carries on after a reload, unless it has ended', () => {
  started()
  jump(20)
  expect(afterReload()).toBe(40)
  jump(40)
  expect(afterReload()).toBe(0)
})

test('stays stopped after a reload', () => {
  const timer = started()
  timer.stop()
  expect([timer.$seconds.get(), afterReload()]).toEqual([0, 0])
})

test('runs in a web view that has no storage', () => {
  vi.stubGlobal('localStorage', null)
  const timer = started()
  vi.advanceTimersByTime(10_000)
  timer.resume()
  expect(timer.$seconds.get()).toBe(50)
})
