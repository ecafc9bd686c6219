import { readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Plugin, UserConfig, ViteDevServer } from 'vite'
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

interface MpaPlugin {
  name: string
  config(config: UserConfig): void
  configureServer(server: ViteDevServer): void
}
type MpaFactory = (options: object) => MpaPlugin

/** The plugin globs from the working directory and parses the command line as it loads, so both are borrowed. */
async function scanWithMpa(): Promise<{ plugin: MpaPlugin; documents: string[] }> {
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

function folderOf({ path }: Route): string {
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
  const { plugin } = await scan
  return {
    name: plugin.name,
    configureServer(server) {
      server.middlewares.use((request, _, next) => {
        const path = request.url?.split('?')[0] ?? ''
        request.url =
          Object.values<Route>(routes).find(({ aliases }) => aliases?.includes(path))?.path ?? request.url
        next()
      })
      plugin.configureServer(server)
      // The plugin leaves `././pages/…`, or `/index.html` for an unknown path, and Vite finds neither.
      server.middlewares.use((request, _, next) => {
        request.url =
          request.url === '/index.html' ? '/pages/404/index.html' : request.url?.replace(/^(\.\/)+/, '/')
        next()
      })
    },
  }
}
