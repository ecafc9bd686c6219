import { type Route, type RouteName, routes } from '../routes.ts'
import type { Language } from './language.ts'
import type { Config } from './schema.ts'

/** One whole site in one wording: the root, `en/` or `fil/`. */
export interface Edition {
  language: Language
  folder: '' | 'en/' | 'fil/'
}

export interface Settings extends Omit<Config, '$schema' | 'api' | 'site' | 'brand'> {
  api: Config['api']
  site: Config['site']
  brand: Omit<Config['brand'], 'colors' | 'logo'>
  /** The base path, ending in a slash. */
  basePath: string
  /** The base path and this edition's folder, ending in a slash. */
  siteRoot: string
  /** Each route's file name below `siteRoot`. */
  pageNames: Record<RouteName, string>
  pageAliases: string[]
}

export function editionsOf(config: Config): Edition[] {
  return [
    { language: config.language, folder: '' },
    { language: 'en', folder: 'en/' },
    { language: 'fil', folder: 'fil/' },
  ]
}

export function resolveSettings(
  { $schema: _, ...config }: Config,
  edition: Edition = { language: config.language, folder: '' },
): Settings {
  const basePath = config.site.basePath.replace(/\/?$/, '/')
  const table: [string, Route][] = Object.entries(routes)
  const pageNames = Object.fromEntries(table.map(([name, route]) => [name, route.path.slice(1)]))
  return {
    ...config,
    language: edition.language,
    brand: { name: config.brand.name },
    api: { ...config.api, prefix: config.api.prefix.replace(/\/$/, '') },
    basePath,
    siteRoot: basePath + edition.folder,
    pageNames: pageNames as Record<RouteName, string>,
    pageAliases: table.flatMap(([, route]) => route.aliases ?? []).map((alias) => alias.slice(1)),
  }
}
