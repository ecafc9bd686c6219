import { basePath, pageNames, siteRoot } from '../config/settings.ts'
import { pageAt } from './links.ts'

/** Sends an old hash link such as `#/downloadTemplate?id=1` to its page. True when it did. */
export function followHashRoute(): boolean {
  const [, path = '', query] = /^#(\/[^?]+)\??(.*)/.exec(location.hash) ?? []
  const page = pageAt(path)
  if (!page) return false
  const joined = [query, location.search.slice(1)].filter(Boolean).join('&')
  location.replace(siteRoot + page + (joined && `?${joined}`))
  return true
}

/** Sends a near miss such as `/inof` or `/inOf/` to its page, with its language, query and hash. */
export function followNearMiss(): void {
  const { pathname, search, hash } = location
  const page = pageAt(pathname)
  if (page === undefined || page === pageNames.notFound) return
  const language = /^(en|fil)(\/|$)/i.exec(pathname.slice(basePath.length))?.[1]
  const path = basePath + (language ? `${language.toLowerCase()}/` : '') + page
  if (path !== pathname) location.replace(path + search + hash)
}
