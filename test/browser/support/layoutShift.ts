/** An init script that adds up the page's layout shifts in `window.shift`. */
export const WATCH_LAYOUT_SHIFT = `
  window.shift = 0
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true })`
