import { basePath } from '../../config/settings.ts'
import type { Copy } from './copies.ts'

/**
 * A copy goes to the browser at once, so that its scripts start and its API call leaves while the host is being
 * asked. The document is left open, and one last tag then acts on the host's answer.
 */

const HIDE = '#app{visibility:hidden}#app .skeleton,#app .site-head{visibility:visible}'
/** For a page that has no skeleton, which would otherwise look blank. */
const SPINNER =
  '#app:after{content:"";visibility:visible;position:fixed;top:40%;left:50%;width:32px;height:32px;margin:-16px;' +
  'border:3px solid var(--primary);border-top-color:transparent;border-radius:50%;animation:waiting 1s linear infinite}' +
  '@keyframes waiting{to{transform:rotate(1turn)}}@media(prefers-reduced-motion){#app:after{animation:none}}'
export const SHOW = '<style>#app{visibility:visible}#app:after{content:none}</style>'

/**
 * The worker itself serves this script. A page's policy forbids an inline one, and a refresh tag only scrolls when
 * the address has a hash.
 */
export const RELOAD_PATH = `${basePath}reload.js`
export const RELOAD = `<script src="${RELOAD_PATH}"></script>`

export function reloadScript(): Response {
  return new Response('location.reload()', { headers: { 'content-type': 'text/javascript' } })
}

/** The copy's scripts may have taken the session out of the address, and a redirect must carry it on. */
export function reopen(address: string): string {
  const url = address.replace(/#.*/, '').replace(/&/g, '&amp;').replace(/"/g, '%22')
  return `<meta http-equiv="refresh" content="0;url=${url}">`
}

export function hidden(copy: Copy): Copy {
  const style = copy.html.includes('class="skeleton') ? HIDE : HIDE + SPINNER
  return { ...copy, html: copy.html.replace('</head><body', `<style>${style}</style>$&`) }
}

export function openEnded({ html, headers }: Copy, lastTag: Promise<string>): Response {
  const encoder = new TextEncoder()
  const body = new ReadableStream({
    async start(stream) {
      stream.enqueue(encoder.encode(html))
      stream.enqueue(encoder.encode(`${await lastTag}\n`))
      stream.close()
    },
  })
  return new Response(body, { headers })
}
