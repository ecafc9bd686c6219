import { type Copy, dropAll, keepPage, outdateAll } from './copies.ts'

/** Asks the web host about a page, and updates the stored copies from its answer. */

declare const self: { registration: ServiceWorkerRegistration }

/** How every release of Hiram begins and ends a document. It tells our pages from the web host's own notices. */
const OURS =
  /^<!doctype html><html lang="[\w-]+"><head><meta charset="utf-8"><meta name="referrer".*<\/html>/s

export type Answer =
  /** One of our pages. It has no `build` if the site has turned the worker off. */
  | { kind: 'page'; html: string; headers: Headers; build?: string }
  /** Our own 404 page: the site is there, without this page. */
  | { kind: 'dropped'; build?: string }
  /** `moved` is a redirect, and `gone` the host's own 404 or 410. `trouble` is any other reply, such as a 503. */
  | { kind: 'moved' | 'gone' | 'trouble' }
  /** No complete reply came. */
  | { kind: 'unreachable' }

function answerIn(html: string, { status, headers, type }: Response): Answer {
  if (type === 'opaqueredirect') return { kind: 'moved' }
  const isOurs = OURS.test(html)
  // The id of a site with no worker has a hyphen, and so does not match.
  const build = /<body[^>]* data-build="(\w+)"/.exec(html)?.[1]
  if (isOurs && (status === 200 || status === 304)) return { kind: 'page', html, headers, build }
  if (isOurs && status === 404) return { kind: 'dropped', build }
  return { kind: status === 404 || status === 410 ? 'gone' : 'trouble' }
}

async function retire(): Promise<void> {
  await dropAll()
  await self.registration.unregister()
}

async function actOn(answer: Answer, path: string, copy?: Copy): Promise<void> {
  if (answer.kind === 'page' || answer.kind === 'dropped')
    return answer.build ? keepPage(path, answer.build, answer.kind === 'page' ? answer : undefined) : retire()
  // A path that the host never served, such as a folder without its slash, says nothing about the site.
  if (!copy || answer.kind === 'unreachable') return
  return answer.kind === 'trouble' ? outdateAll() : retire()
}

/** Classifies the host's reply for a page, and updates the copies to match, as far as the phone has room. */
export async function learn(path: string, reply: Promise<Response>, copy?: Copy): Promise<Answer> {
  const answer = await reply
    .then(async (response) =>
      response.status === 304 && copy
        ? answerIn(copy.html, new Response(null, { status: 304, headers: copy.headers }))
        : answerIn(await response.text(), response),
    )
    .catch((): Answer => ({ kind: 'unreachable' }))
  await actOn(answer, path, copy).catch(() => {})
  return answer
}

/** Asks by the path alone, and bypasses the browser's cache, so that the answer really is the host's. */
export function askHost(path: string, copy?: Copy): Promise<Answer> {
  const tag = copy?.headers.get('etag')
  const headers: HeadersInit = tag ? { 'if-none-match': tag } : {}
  return learn(path, fetch(path, { cache: 'no-store', redirect: 'manual', headers }), copy)
}
