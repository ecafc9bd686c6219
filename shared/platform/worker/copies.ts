import { basePath } from '../../config/settings.ts'
import { DAY_MS } from '../../lib/manilaDay.ts'

/** The worker's copies of the site's files. They are stored by path alone, so no query or session is ever kept. */

const CACHE = `hiram:${basePath}`
/** An empty cache entry whose header names the latest build that the host has served. */
const LATEST = `${basePath}latest-build`
const BUILD_HEADER = 'x-hiram-build'
/** When the host last served or confirmed this copy. */
const CHECKED_HEADER = 'x-hiram-checked'
const GREATEST_AGE_MS = 30 * DAY_MS

export interface Copy {
  html: string
  headers: Headers
  build: string | null
  /** In milliseconds since the host last gave or confirmed it. */
  age: number
  /** True if the host has since served another build, or an error. */
  isOutdated: boolean
}

const isAsset = (path: string): boolean => path.startsWith(`${basePath}assets/`)

async function pathsIn(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => new URL(url).pathname)
}

/** Undefined if there is no copy, if it is too old, or if storage cannot be read. */
export async function copyOf(path: string): Promise<Copy | undefined> {
  try {
    const cache = await caches.open(CACHE)
    const [response, latest] = await Promise.all([cache.match(path), cache.match(LATEST)])
    if (!response) return undefined
    const { headers } = response
    const build = headers.get(BUILD_HEADER)
    // A phone's clock can be set back too.
    const age = Math.abs(Date.now() - Number(headers.get(CHECKED_HEADER) ?? Date.now()))
    if (age > GREATEST_AGE_MS) return undefined
    const isOutdated = build !== latest?.headers.get(BUILD_HEADER)
    return { html: await response.text(), headers, build, age, isOutdated }
  } catch {
    return undefined
  }
}

function dated(given: Headers): Headers {
  const headers = new Headers(given)
  headers.set(CHECKED_HEADER, String(Date.now()))
  for (const name of ['vary', 'content-length', 'content-encoding']) headers.delete(name)
  return headers
}

/**
 * Version 0.1 did not date its copies, so their age counts from the day that this worker takes over. True if there
 * were any.
 */
export async function dateOldCopies(): Promise<boolean> {
  const cache = await caches.open(CACHE)
  let hasOld = false
  for (const path of await pathsIn(cache)) {
    const response = isAsset(path) || path === LATEST ? undefined : await cache.match(path)
    if (!response || response.headers.has(CHECKED_HEADER)) continue
    await cache.put(path, new Response(await response.text(), { headers: dated(response.headers) }))
    hasOld = true
  }
  return hasOld
}

/** The fonts and pictures of a document's styles and body. The icons in its head are not needed to draw it. */
export function assetsOf(html: string): string[] {
  return [...new Set(html.slice(html.indexOf('<style>')).match(/assets\/[\w-]+\.\w+/g))].map(
    (path) => basePath + path,
  )
}

async function dropUnusedAssets(cache: Cache): Promise<void> {
  const paths = await pathsIn(cache)
  const documents = await Promise.all(
    paths.filter((path) => !isAsset(path)).map(async (path) => (await cache.match(path))?.text()),
  )
  const used = assetsOf(documents.join(''))
  await Promise.all(
    paths.filter((path) => isAsset(path) && !used.includes(path)).map((path) => cache.delete(path)),
  )
}

/** Records the host's build, and stores its page. If `page` is missing, that build has no page at this path. */
export async function keepPage(
  path: string,
  build: string,
  page?: Pick<Copy, 'html' | 'headers'>,
): Promise<void> {
  const cache = await caches.open(CACHE)
  const isReplaced = !page || (await cache.match(path))?.headers.get(BUILD_HEADER) !== build
  const isNewBuild = (await cache.match(LATEST))?.headers.get(BUILD_HEADER) !== build
  // Delete first, since that works even on a phone that is too full to write.
  if (isReplaced) await cache.delete(path)
  if (isNewBuild) {
    await cache.delete(LATEST)
    await cache.put(LATEST, new Response('', { headers: { [BUILD_HEADER]: build } }))
  }
  if (page) {
    const headers = dated(page.headers)
    headers.set(BUILD_HEADER, build)
    await cache.put(path, new Response(page.html, { headers }))
  }
  if (isReplaced) await dropUnusedAssets(cache)
}

export async function outdateAll(): Promise<void> {
  await (await caches.open(CACHE)).delete(LATEST)
}

export async function dropAll(): Promise<void> {
  await caches.delete(CACHE)
}

export function assetAt(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE }).catch(() => undefined)
}

export async function keepAsset(path: string): Promise<void> {
  if (await assetAt(path)) return
  const response = await fetch(path)
  if (response.ok && !/html/.test(response.headers.get('content-type') ?? ''))
    await (await caches.open(CACHE)).put(path, response)
}
