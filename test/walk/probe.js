/**
 * Runs in each document before its own scripts. It lets the walk see when the page is at rest, and gives the walk
 * the page's time: a short timer fires at once, and a long one only when the walk lets time pass.
 */
export function probe({ tab, keepsPages, hasStorage, hasWorker, host }) {
  const LONG_MS = 1000
  const timers = new Map()
  const slowReplies = new Set()
  let isRestored = false
  const heardOf = new Set()
  const opened = location.href
  let [busy, changes, lastId, passed, isLeaving, controls] = [0, 0, 0, 0, false, []]

  const turn = () => scheduler.postTask(() => {})
  async function during(work) {
    busy++
    try {
      return await work
    } finally {
      busy--
    }
  }

  function fire(id) {
    const timer = timers.get(id)
    timers.delete(id)
    try {
      timer?.run()
    } catch (error) {
      reportError(error)
    }
  }

  window.setTimeout = (task, ms = 0, ...args) => {
    const id = ++lastId
    timers.set(id, { at: passed + ms, run: () => task(...args) })
    if (ms < LONG_MS) during(turn().then(() => fire(id)))
    return id
  }
  window.requestAnimationFrame = (task) => setTimeout(task)
  window.clearTimeout = window.cancelAnimationFrame = (id) => void timers.delete(id)

  // A cookie holds the phone's clock, so that a page which Back restores has the right one too.
  let clockMs
  function readClock() {
    clockMs = location.protocol === 'http:' ? Number(/clock=(-?\d+)/.exec(document.cookie)?.[1]) : 0
  }
  readClock()
  window.Date = class extends Date {
    static now = () => super.now() + clockMs
    constructor(...given) {
      super(...(given.length ? given : [Date.now()]))
    }
  }

  const realFetch = fetch
  window.fetch = async (address, options) => {
    const headers = new Headers(options?.headers)
    headers.set('x-walk', JSON.stringify({ tab, entry: navigation.currentEntry.key, opened }))
    const reply = await during(realFetch(address, { ...options, headers }))
    const bytes = await during(reply.bytes())
    const key = reply.headers.get('x-slow')
    if (key !== null) {
      const slow = { key, ...Promise.withResolvers() }
      slowReplies.add(slow)
      options.signal?.addEventListener('abort', slow.reject)
      await slow.promise.finally(() => slowReplies.delete(slow))
    }
    if (reply.headers.has('x-whose')) heardOf.add(reply.headers.get('x-whose'))
    return new Response(streamOf(bytes), reply)
  }

  /** Unlike bytes, a stream that is already full is read with no further task, which `rest` could not see. */
  function streamOf(bytes) {
    return new ReadableStream({
      start(stream) {
        stream.enqueue(bytes)
        stream.close()
      },
    })
  }

  if (!hasWorker) delete Navigator.prototype.serviceWorker
  // As in an Android web view whose host has not turned them on.
  for (const store of hasStorage ? [] : ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, store, { value: null })
  if (host) window[host.androidObject] = { logout() {} }
  // A web view keeps no page for Back. Nor does Chromium keep one that has asked for the keyboard lock.
  if (!keepsPages) navigator.keyboard?.lock().catch(() => {})
  addEventListener('beforeunload', () => {
    isLeaving = true
  })
  // A page that reopens in another language stops its own loading first.
  window.stop = ((stop) => () => {
    isLeaving = true
    stop()
  })(window.stop.bind(window))
  // Going back starts later than the call does.
  history.back = () => {
    isLeaving = navigation.canGoBack
    history.go(-1)
  }
  // The first event of a page that Back restores. By `pageshow`, the page may already be reloading.
  document.addEventListener('resume', () => {
    isRestored = true
    isLeaving = false
    readClock()
  })
  addEventListener('popstate', () => {
    isLeaving = false
  })
  new MutationObserver(() => changes++).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  })

  async function rest() {
    if (document.readyState === 'loading')
      await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve))
    for (let quiet = 0; quiet < 3 && !isLeaving; quiet = busy ? 0 : quiet + 1)
      await (busy ? scheduler.postTask(() => {}, { delay: 4 }) : turn())
  }

  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  const textOf = (element) => element?.innerText?.replace(/\s+/g, ' ').trim() ?? ''
  const all = (selector, root = document) => [...root.querySelectorAll(selector)]

  function describe(control) {
    const { localName, type, checked, href, ariaLabel, labels } = control
    return {
      kind: localName === 'input' ? type : localName,
      name: (ariaLabel || textOf(labels?.[0] ?? control)).replace(/\d{4}( ?\d+)*/g, '#'),
      href,
      language: control.hreflang,
      isChecked: checked,
      isEmpty: control.value === '',
      isContent: !control.closest('.app-bar, .main-links'),
      isMain: control.matches('.button.main'),
    }
  }

  window.walk = {
    async look() {
      await rest()
      // The worker ends a page that has moved with this tag.
      if (isLeaving || document.querySelector('meta[http-equiv=refresh]')) return undefined
      const dialog = all('[role=dialog]').at(-1)
      controls = all('a[href], button, input', dialog).filter((control) => control.checkVisibility())
      return {
        address: location.href,
        entry: navigation.currentEntry?.key,
        build: document.body?.dataset.build,
        isFromWorker: Boolean(performance.getEntriesByType('navigation')[0]?.workerStart),
        isRestored,
        document: performance.timeOrigin,
        links: all('a[href]').map(({ href }) => href),
        heardOf: [...heardOf],
        text: textOf(document.body),
        dialog: textOf(dialog),
        figures: all('.hero-figure').map(textOf),
        label: textOf(document.querySelector('.hero h2')),
        ticked: all('input:checked').map((box) => textOf(box.labels[0])),
        controls: controls.map(describe),
        isBroken: document.getElementById('trouble')?.hidden === false,
        isWaiting: Boolean(document.querySelector('.toast.wait, .skeleton')),
        hasToast: Boolean(document.querySelector('.toast')),
        slow: [...slowReplies].map(({ key }) => key),
        changes,
      }
    },
    tap(index, times) {
      for (let taps = 0; taps < times; taps++) controls[index].click()
    },
    type(index, text) {
      controls[index].value = text
      controls[index].dispatchEvent(new InputEvent('input', { bubbles: true }))
    },
    load: (modules) => during(Promise.allSettled(modules.map((url) => import(url)))),
    comeBack: () => document.dispatchEvent(new Event('visibilitychange')),
    hear() {
      for (const { resolve } of slowReplies) resolve()
    },
    /** Its link is inside the app bar's menu. */
    chooseLanguage: (code) => document.querySelector(`a[hreflang=${code}]`)?.click(),
    handOver: (session) => window[host.sessionHook]?.(session),
    loseTabStore: () => sessionStorage?.clear(),
    /** Waits for the worker to have a copy of this page. */
    async install() {
      await navigator.serviceWorker.ready
      while (!(await caches.match(location.pathname))) await scheduler.postTask(() => {}, { delay: 20 })
    },
    pass(ms) {
      readClock()
      passed += ms
      for (const [id, { at }] of [...timers]) if (at <= passed) fire(id)
    },
    /** As Chrome does: each text node gives way to a copy inside two `font` elements. */
    translate() {
      const nodes = all('body :not(script, style, font)').flatMap(({ childNodes }) => [...childNodes])
      for (const node of nodes) {
        if (node.nodeName !== '#text' || !node.data.trim() || !node.parentElement.translate) continue
        const copy = document.createElement('font')
        copy.appendChild(document.createElement('font')).append(node.data)
        node.replaceWith(copy)
      }
    },
  }
}
