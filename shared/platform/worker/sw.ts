import { basePath } from '../../config/settings.ts'
import { DAY_MS } from '../../lib/manilaDay.ts'
import { assetAt, assetsOf, type Copy, copyOf, dateOldCopies, keepAsset } from './copies.ts'
import { type Answer, askHost, learn } from './host.ts'
import { hidden, openEnded, RELOAD, RELOAD_PATH, reloadScript, reopen, SHOW } from './openEnded.ts'
import { isAccountScreen, isPage, isVoucher } from './screens.ts'

/** The service worker. It handles only our own documents and assets, and never an API call. */

interface WorkerEvent {
  request: Request
  /** The paths of a page and of those that usually follow it. */
  data: string[]
  respondWith(response: Promise<Response>): void
  waitUntil(work: Promise<unknown>): void
}

declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void
  skipWaiting(): Promise<void>
  clients: {
    claim(): Promise<void>
    matchAll(): Promise<{ url: string; navigate(url: string): Promise<unknown> }[]>
  }
}

/** How long an account screen waits for the web host to answer. */
const PATIENCE_MS = 4000

/**
 * Pages that were told to reload. Their next load waits for the host's answer, which prevents a reload loop when two
 * edges of a CDN have different builds.
 */
const reloading = new Set<string>()

function responseOf({ html, headers }: Pick<Copy, 'html' | 'headers'>): Response {
  return new Response(html, { headers })
}

function hostsAnswer(event: WorkerEvent, path: string, copy: Copy): Promise<Answer> {
  const answer = askHost(path, copy)
  event.waitUntil(answer)
  if (!isAccountScreen(path)) return answer
  const silence = new Promise<Answer>((resolve) => setTimeout(resolve, PATIENCE_MS, { kind: 'unreachable' }))
  return Promise.race([answer, silence])
}

/** True if the copy should still be shown after this answer. */
function stands(copy: Copy, path: string, answer: Answer): boolean {
  if (answer.kind === 'page') return answer.build === copy.build
  if (answer.kind === 'unreachable') return !copy.isOutdated || isAccountScreen(path)
  return answer.kind === 'trouble' && isVoucher(path)
}

async function fromNetwork(event: WorkerEvent, path: string): Promise<Response> {
  const response = await fetch(event.request)
  event.waitUntil(learn(path, Promise.resolve(response.clone())))
  return response
}

async function answerPage(event: WorkerEvent, path: string): Promise<Response> {
  const isReload = reloading.delete(path)
  const copy = await copyOf(path)
  if (!copy) return fromNetwork(event, path)
  const asked = hostsAnswer(event, path, copy)

  if (isReload || copy.isOutdated) {
    const answer = await asked
    if (answer.kind === 'page') return responseOf(answer)
    return stands(copy, path, answer) ? responseOf(copy) : fromNetwork(event, path)
  }

  const lastTag = asked.then((answer) => {
    if (stands(copy, path, answer)) return SHOW
    reloading.add(path)
    return answer.kind === 'moved' ? reopen(event.request.url) : RELOAD
  })
  return openEnded(isAccountScreen(path) ? copy : hidden(copy), lastTag)
}

/** Answers a page that fetches itself to check its build. The copy's ETag saves the download. */
async function answerCheck(path: string): Promise<Response> {
  const answer = await askHost(path, await copyOf(path))
  if (answer.kind === 'unreachable') return Response.error()
  return answer.kind === 'page' ? responseOf(answer) : new Response('', { status: 503 })
}

async function fetchAhead(paths: string[]): Promise<void> {
  for (const path of paths.filter(isPage)) {
    const copy = await copyOf(path)
    if (!copy || copy.isOutdated || copy.age > DAY_MS) await askHost(path, copy)
    for (const asset of assetsOf((await copyOf(path))?.html ?? '')) await keepAsset(asset).catch(() => {})
  }
}

/** The worker of version 0.1 showed its copies without asking the host, so a page that it opened may be replaced. */
async function takeOver(): Promise<void> {
  await self.clients.claim()
  if (!(await dateOldCopies())) return
  for (const page of await self.clients.matchAll()) {
    const { pathname } = new URL(page.url)
    // Not awaited, since the new page waits for this worker to be active. With a hash, it would only scroll.
    if (isPage(pathname) && !isAccountScreen(pathname))
      page.navigate(page.url.replace(/#.*/, '')).catch(() => {})
  }
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()))
self.addEventListener('activate', (event) => event.waitUntil(takeOver()))
self.addEventListener('message', (event) => event.waitUntil(fetchAhead(event.data)))
self.addEventListener('fetch', (event) => {
  const { request } = event
  const { origin, pathname } = new URL(request.url)
  if (request.method !== 'GET' || origin !== location.origin) return
  if (isPage(pathname) && request.mode === 'navigate') event.respondWith(answerPage(event, pathname))
  else if (isPage(pathname) && request.headers.has('x-hiram-build')) event.respondWith(answerCheck(pathname))
  else if (pathname === RELOAD_PATH) event.respondWith(Promise.resolve(reloadScript()))
  else if (pathname.startsWith(`${basePath}assets/`))
    event.respondWith(assetAt(pathname).then((copy) => copy ?? fetch(request)))
})
