import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import connect from 'chrome-remote-interface'
import { launchOptions } from '../browser/support/chromium.ts'

/** Chromium by its own protocol, since Playwright loses a page that Back has restored. */

const PROBE = readFileSync(new URL('probe.js', import.meta.url), 'utf8').replace('export ', '')
const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--no-first-run',
  '--remote-debugging-port=0',
  '--window-size=360,720',
  '--force-prefers-reduced-motion',
  // The headless shell keeps no page for Back without it.
  '--enable-bfcache',
  '--disable-auto-reload',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-extensions',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
  '--disable-ipc-flooding-protection',
  // These halve a walk's time, since its pages live too briefly to repay a process or a compiler.
  '--single-process',
  '--js-flags=--jitless',
  '--v8-cache-options=none',
  // Nobody looks at the pixels.
  '--force-device-scale-factor=0.2',
  '--disable-threaded-compositing',
  '--disable-features=RenderDocument,SpareRendererForSitePerProcess,PaintHolding,Translate,OptimizationHints',
]

async function openTab(port: number, targetId: string, errors: string[], settings) {
  const target = `ws://127.0.0.1:${port}/devtools/page/${targetId}`
  const client = await connect({ port, target, local: true })
  const { Network, Page, Runtime } = client
  /** The probe cannot see an `import()` in flight, so it is told of each. */
  const modules = new Set<string>()
  let arrival = Promise.resolve()
  let arrive = () => {}

  Runtime.exceptionThrown(({ exceptionDetails: { exception, text } }) =>
    errors.push(exception?.description ?? text),
  )
  Page.frameNavigated(({ frame }) => frame.parentId || arrive())
  Page.navigatedWithinDocument(() => arrive())
  Network.requestWillBeSent(({ type, request }) => type === 'Script' && modules.add(request.url))
  const source = `(${PROBE})(${JSON.stringify(settings)})`
  await Promise.all([
    Network.enable(),
    Page.enable(),
    Runtime.enable(),
    Page.addScriptToEvaluateOnNewDocument({ source }),
  ])

  function expectArrival() {
    arrival = new Promise((resolve) => {
      arrive = resolve
    })
  }

  async function evaluate(expression: string) {
    const options = { awaitPromise: true, returnByValue: true, userGesture: true }
    const { result, exceptionDetails } = await Runtime.evaluate({ expression, ...options })
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description)
    return result.value
  }

  /** What is on screen, once the page that the tab is on its way to has come to rest. */
  async function look(first = '', awaited: string[] = []) {
    expectArrival()
    const seen = await evaluate(`Promise.resolve(${first}).then(() => walk.look())`).catch((error) => {
      if (!error.response) throw error // anything but the page going away
    })
    const loading = [...modules].filter((url) => !awaited.includes(url))
    modules.clear()
    if (!seen) return arrival.then(() => look())
    return loading.length ? look(`walk.load(${JSON.stringify(loading)})`, [...awaited, ...loading]) : seen
  }

  async function load(start: () => Promise<unknown>) {
    expectArrival()
    await Promise.all([start(), arrival])
    return look()
  }

  return {
    name: settings.tab,
    do: (action: string, ...values: unknown[]) => look(`walk.${action}(...${JSON.stringify(values)})`),
    open: (url: string) => load(() => Page.navigate({ url })),
    reload: () => load(() => Page.reload()),
    /** Nothing when the history ends there. */
    async go(by: number) {
      const { currentIndex, entries } = await Page.getNavigationHistory()
      const entry = entries[currentIndex + by]
      return entry && load(() => Page.navigateToHistoryEntry({ entryId: entry.id }))
    },
    /** The tab's first page, with nothing behind it. */
    async begin(url: string) {
      const seen = await load(() => Page.navigate({ url }))
      await Page.resetNavigationHistory()
      return seen
    },
    async close() {
      const gone = once(client, 'disconnect')
      Page.close().catch(() => {}) // it may go before it answers
      await gone
    },
  }
}

export async function openBrowser() {
  const { executablePath, args } = launchOptions()
  const profile = mkdtempSync(join(tmpdir(), 'hiram-walk-'))
  const chromium = spawn(executablePath, [...args, ...FLAGS, `--user-data-dir=${profile}`, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let port = 0
  for await (const line of createInterface(chromium.stderr)) {
    port = Number(/DevTools listening on ws:\/\/[\d.]+:(\d+)/.exec(line)?.[1])
    if (port) break
  }
  if (!port) throw new Error('Chromium did not start.')
  chromium.stderr.resume()
  const client = await connect({ port, local: true })
  const errors: string[] = []
  return {
    /** What the pages have thrown. */
    errors,
    async openTab(settings) {
      const { targetId } = await client.Target.createTarget({ url: 'about:blank' })
      return openTab(port, targetId, errors, settings)
    },
    setCookie: (url: string, name: string, value) =>
      client.Network.setCookie({ url, name, value: String(value) }),
    async wipe(origin: string) {
      const storageTypes = 'cookies,local_storage,service_workers,cache_storage'
      await client.Storage.clearDataForOrigin({ origin, storageTypes })
      await client.Network.clearBrowserCache()
      errors.length = 0
    },
    async close() {
      // Debian starts it from a script, which a signal would end alone.
      const exited = once(chromium, 'exit')
      client.Browser.close().catch(() => {}) // it goes before it answers
      await exited
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}
