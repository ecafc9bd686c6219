import { readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Plugin, UserConfig } from 'vite'
import { type Route, routes } from '../../routes.ts'
import { PROJECT_ROOT } from '../project.ts'

/** The one place that knows vite-plugin-mpa. */

export interface Entry {
  /** The folder in `pages/`, and the built document's name. */
  name: string
  route: Route
  /** Default-exports the screen, for prerendering. */
  screen: string
  /** The script that its `index.html` loads. A static screen has none, or a small one of its own. */
  script: string | undefined
}

type MpaFactory = (options: object) => Plugin & { config(config: UserConfig): void }

/** The plugin globs from the working directory and parses the command line as it loads, so both are borrowed. */
async function scanWithMpa(): Promise<{ plugin: Plugin; documents: string[] }> {
  const [cwd, argv] = [process.cwd(), process.argv]
  process.chdir(PROJECT_ROOT)
  process.argv = argv.slice(0, 2)
  try {
    const loaded = (await import('vite-plugin-mpa')).default as unknown as
      | MpaFactory
      | { default: MpaFactory }
    const plugin = ('default' in loaded ? loaded.default : loaded)({
      scanDir: './pages',
      scanFile: 'main.tsx',
    })
    const config: UserConfig = { root: PROJECT_ROOT }
    plugin.config(config)
    return { plugin, documents: Object.values(config.build?.rollupOptions?.input ?? {}) }
  } finally {
    process.chdir(cwd)
    process.argv = argv
  }
}

let scan: ReturnType<typeof scanWithMpa> | undefined

export function folderOf({ path }: Route): string {
  return path.slice(1) || 'index'
}

export async function findEntries(): Promise<Entry[]> {
  scan ??= scanWithMpa()
  return (await scan).documents.map((document) => {
    const folder = dirname(document)
    const name = basename(folder)
    const route = Object.values<Route>(routes).find((candidate) => folderOf(candidate) === name)
    if (!route) throw new Error(`pages/${name} has no row in shared/routes.ts.`)
    const script = /<script[^>]* src="([^"]+)"/.exec(readFileSync(document, 'utf8'))?.[1]
    return { name, route, screen: join(folder, 'main.tsx'), script: script && join(folder, script) }
  })
}

/** The plugin's routing of `/inOf` to its folder, without its clean-up of `dist/`, which deletes files. */
export async function devRouting(): Promise<Plugin> {
  scan ??= scanWithMpa()
  const { name, configureServer } = (await scan).plugin
  return { name, configureServer }
}
