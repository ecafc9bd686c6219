import { fileURLToPath } from 'node:url'
import type { Config } from '../../config/schema.ts'
import { describeFinding } from '../cli/check/finding.ts'
import { linkPreview } from '../content/artwork.ts'
import { stampBuildId } from './buildId.ts'
import { openSite, type Site } from './context.ts'
import { renderDocument } from './document.ts'
import { addHashed, type SiteFiles } from './files.ts'
import { documentMap } from './inlineScripts.ts'
import { filesIn, LICENCES_FILE, licenceNotices } from './licences.ts'
import { addHomeScreenIcons, addWorker } from './offline.ts'
import { type Page, pagesOf } from './pages.ts'
import { addPlaces } from './places.ts'
import { type Prerendered, prerenderer } from './prerender.ts'
import { chunksOf, type ScriptOptions } from './scripts.ts'
import { whereBytesGo } from './sizes.ts'

export interface BuildOptions extends Omit<ScriptOptions, 'hasSourceMaps'> {
  /** Builds just these folders of `pages/`. */
  only?: string[]
  /** Builds just the editions in these languages. */
  languages?: string[]
  /** Prints where each screen's bytes go. */
  why?: boolean
  /** More tags for each document's head. */
  tags?: string
  /** If given, it receives a source map for each document. */
  maps?: SiteFiles
}

async function addLinkPreview({ config, content, files }: Site): Promise<string> {
  const { name, bytes } = await linkPreview(config, content)
  return addHashed(files, name, bytes)
}

/** Adds these pages to the site's files, in each language. Gives the source files that went into them. */
export async function addPages(site: Site, pages: Page[], options: BuildOptions): Promise<string[]> {
  const { files, config } = site
  const sources: string[] = []
  if (pages.some(({ name }) => name === 'certify')) {
    addPlaces(files)
    sources.push(fileURLToPath(import.meta.resolve('@aivangogh/ph-address')))
  }
  const preview = pages.some(({ route }) => route.isPublic) ? await addLinkPreview(site) : ''
  const homeScreenTags = config.site.offline ? await addHomeScreenIcons(site) : () => ''
  const prerender = await prerenderer(site, pages)
  const editions = site.editions
    .filter(({ settings }) => options.languages?.includes(settings.language) ?? true)
    .map((edition) => ({
      edition,
      drawn: prerender(edition),
      tags: homeScreenTags(edition) + (options.tags ?? ''),
    }))

  for (const [index, page] of pages.entries()) {
    const chunks = await chunksOf(site, page, { ...options, hasSourceMaps: Boolean(options.maps) })
    sources.push(...filesIn(Object.values(chunks).flat()))
    for (const [turn, { edition, drawn, tags }] of editions.entries()) {
      const parts = { ...(drawn[index] as Prerendered), chunks, tags, linkPreview: preview }
      const html = renderDocument(site, edition, page, parts)
      // An alias is a copy, since a redirect would cost a round trip.
      const names = [page.path || 'index', ...(page.route.aliases ?? []).map((alias) => alias.slice(1))]
      for (const name of names) files.set(`${edition.folder}${name}.html`, html)
      options.maps?.set(`${edition.folder}${names[0]}.html.map`, documentMap(html, chunks))
      if (options.why && turn === editions.length - 1) console.log(whereBytesGo(page.folder, html, chunks))
    }
  }
  return sources
}

/** Builds the whole site in memory: the root wording, then a folder for each language. */
export async function buildSite(config: Config, options: BuildOptions = {}): Promise<SiteFiles> {
  const site = await openSite(config)
  for (const warning of site.content.warnings) console.warn(describeFinding(warning))
  const sources = await addPages(site, pagesOf(site, options.only), options)
  site.files.set(LICENCES_FILE, licenceNotices([...new Set(sources)]))
  if (config.site.offline) await addWorker(site)
  stampBuildId(site)
  return site.files
}
