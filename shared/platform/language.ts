import { basePath, language, languageFolder, languages, siteRoot } from '../config/settings.ts'
import { cameByBack } from './onReturn.ts'
import { standing } from './session.ts'

/**
 * The language belongs to the phone and not to a borrower, so its key is outside those that a logout erases.
 * The tab's copy wins over the phone's, and is the one that Back follows.
 */
const KEY = `hiram-language:${basePath}`

type Place = 'localStorage' | 'sessionStorage'

function store(place: Place, code: string): void {
  try {
    window[place].setItem(KEY, code)
  } catch {
    // The web view has no storage.
  }
}

function stored(place: Place): string | undefined {
  try {
    const code = window[place].getItem(KEY)
    return Object.keys(languages).find((known) => known === code)
  } catch {
    return undefined
  }
}

/** An empty code forgets the choice. */
export function chooseLanguage(code: string): void {
  store('localStorage', code)
  store('sessionStorage', code)
}

/** A gateway may send the borrower back to the site's root, so the tab notes the language that it leaves in. */
export function noteLanguage(address: string): void {
  if (siteRoot !== basePath && !address.startsWith(siteRoot)) store('sessionStorage', language)
}

function reopenIn(code: string | undefined): void {
  // The reopened page would get a new history entry, and so would take the session of whoever has the phone now.
  if (!code || code === language || standing() !== 'own') return
  const page = location.pathname.slice(basePath.length).replace(new RegExp(languageFolder, 'i'), '')
  // Otherwise this page would start while the other loads, and use up notices that are shown only once.
  stop()
  location.replace(`${basePath}${code}/${page}${location.search}${location.hash}`)
}

function onTap(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[hreflang]')
  if (!link) return
  chooseLanguage(link.hreflang)
  if (event.ctrlKey || event.metaKey || link.pathname === location.pathname) return
  // The page is replaced, so that Back does not lead to this same page.
  event.preventDefault()
  location.replace(link.href)
}

/** Opens the page in the chosen language, when its address names none or when Back has led to it. */
export function startLanguage(): void {
  const page = location.pathname.slice(basePath.length)
  // The 404 page is the root's, whatever folder its address names.
  const isNamed = new RegExp(languageFolder, 'i').test(page)
  const followTab = (): void => reopenIn(stored('sessionStorage'))
  if (!isNamed) reopenIn(stored('sessionStorage') || stored('localStorage'))
  else if (siteRoot !== basePath && cameByBack()) followTab()
  addEventListener('pageshow', (event) => event.persisted && followTab())
  addEventListener('click', onTap)
}
