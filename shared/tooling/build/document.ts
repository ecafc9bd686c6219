import { createHash } from 'node:crypto'
import { inLanguage, type Phrase } from '../../config/language.ts'
import type { Settings } from '../../config/resolve.ts'
import type { Route } from '../../routes.ts'
import type { Prerendered } from './prerender.ts'

export interface DocumentParts extends Prerendered {
  route: Route
  settings: Settings
  icon: string
  /** The picture that a shared link shows. */
  previewImage: string
  /** Starts the first call. */
  earlyScript: string | undefined
  /** Runs after the markup. */
  linksScript: string | undefined
  /** Addresses of the script files that the screen needs. */
  scriptFiles: string[]
  /** The screen's own code. */
  moduleScript: string | undefined
  /** Addresses to fetch when idle. */
  nextFiles: string[]
}

const TROUBLE: Phrase<string[]> = {
  en: ['This page could not start. Check your connection, or update your browser or app.', 'Reload'],
  fil: ['Hindi mabuksan ang page. I-check ang koneksyon, o i-update ang browser o app.', 'I-reload'],
}

/**
 * Shows the Reload message when the page has loaded and the screen has not started, whatever the cause.
 * It is ES5 in a string because it must run where nothing else does. It never reloads by itself.
 */
const GUARD = `addEventListener("load",function(){app.getAttribute("data-started")||trouble.removeAttribute("hidden")});\
trouble.lastChild.onclick=function(){return location.reload(),!1}`

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** Inside a script element, these two would end it or change how it is parsed. */
function embeddable(code: string): string {
  return code.trim().replace(/<(?=\/script|!--)/gi, '\\x3C')
}

function contentPolicy({ site }: Settings, scripts: string[]): string {
  const hashes = scripts.map((code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
  const origins = [site.analyticsEndpoint, site.contactEndpoint]
    .filter((url) => /^http/.test(url))
    .map((url) => new URL(url).origin)
  return [
    ["default-src 'self'", ...origins],
    ["script-src 'self'", ...hashes],
    ["style-src 'unsafe-inline'"],
    ["img-src 'self' blob:", ...site.imageHosts],
    ["frame-src 'self' https:"],
    ["object-src 'none'"],
    ["base-uri 'none'"],
  ]
    .map((directive) => directive.join(' '))
    .join(';')
}

function searchTags({ route, settings, previewImage }: DocumentParts, title: string): string {
  if (!route.description) return '<meta name="robots" content="noindex">'
  const origin = settings.site.origin.replace(/\/$/, '')
  const description = escapeHtml(inLanguage(route.description, settings.language))
  const address = (root: string): string => escapeHtml(origin + root + route.path.slice(1))
  const preview = {
    type: 'website',
    site_name: escapeHtml(settings.brand.name),
    title,
    description,
    url: address(settings.siteRoot),
    image: escapeHtml(origin + previewImage),
  }
  return [
    `<meta name="description" content="${description}">`,
    ...Object.entries(preview).map(([name, content]) => `<meta property="og:${name}" content="${content}">`),
    ...['en', 'fil'].map(
      (code) => `<link rel="alternate" hreflang="${code}" href="${address(`${settings.basePath}${code}/`)}">`,
    ),
  ].join('')
}

/** Parts come in the order that they are needed: requests to start, the first paint, then the rest. */
export function renderDocument(parts: DocumentParts): string {
  const { route, settings, scriptFiles, skeletonCss, nextFiles } = parts
  const { language, brand } = settings
  const isGuarded = scriptFiles.length > 0
  const scripts = [
    parts.earlyScript,
    isGuarded ? GUARD : undefined,
    parts.linksScript,
    parts.moduleScript,
  ].map((code) => code && embeddable(code))
  const [early, guard, links, own] = scripts
  const script = (code: string | undefined, type = ''): string =>
    code ? `<script${type}>${code}</script>` : ''
  const name = inLanguage(route.title, language)
  const title = escapeHtml(route.description ? `${name} | ${brand.name}` : name)
  const [trouble, reload] = inLanguage(TROUBLE, language)
  const policy = contentPolicy(
    settings,
    scripts.filter((code) => code !== undefined),
  )
  return [
    `<!doctype html><html lang="${language === 'spec' ? (route.specifiedIn ?? 'en') : language}"><head><meta charset="utf-8">`,
    '<meta name="referrer" content="strict-origin">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">',
    // Script elements and not modulepreload, which Safari lacks before 17: all files come in one wave.
    ...scriptFiles.map((file) => `<script type="module" src="${file}"></script>`),
    skeletonCss ? '' : script(early),
    `<title>${title}</title><link rel="icon" href="${parts.icon}">${searchTags(parts, title)}`,
    `<style>${skeletonCss ?? parts.css}</style></head>`,
    nextFiles.length ? `<body data-next="${nextFiles.join(' ')}">` : '<body>',
    isGuarded ? `<p id="trouble" role="alert" hidden>${trouble} <a href="">${reload}</a></p>` : '',
    `<div id="app">${parts.markup}</div>`,
    // The parser pauses after a script. A skeleton is small enough to go first, and is painted in that pause.
    skeletonCss ? script(early) : '',
    skeletonCss
      ? `<style>${parts.css}</style><noscript><style>#trouble{display:block}.skeleton{display:none}</style></noscript>`
      : '',
    script(guard),
    script(links),
    script(own, ' type="module"'),
    '</body></html>',
  ].join('')
}
