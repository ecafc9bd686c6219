import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { routesOf } from '../../config/resolve.ts'
import type { Config } from '../../config/schema.ts'
import type { Route } from '../../routes.ts'
import type { Content } from '../content/content.ts'
import { PROJECT_ROOT } from '../project.ts'
import { literal, ourFile } from './modules.ts'

export interface Page {
  /** The route's name. */
  name: string
  route: Route
  /** Its folder in `pages/`. */
  folder: string
  /** Where the lender has it, below an edition's folder. Empty for the home page. */
  path: string
  /** The file of a screen that the lender wrote. */
  file?: string
  /** Source code that default-exports the screen, for the prerender. */
  screen: string
  /** Source code that starts it in a browser. A static screen has none, or a small script with no framework. */
  script: string
  /** True when the browser draws the screen again, and so it may fail to start. */
  isInteractive: boolean
}

/** The lender's extra pages, or those of them with these names. */
function extraPagesOf({ extraPages }: Content, only?: string[]): Page[] {
  return extraPages
    .filter((path) => only?.includes(path) ?? true)
    .map((path) => ({
      name: `extra/${path}`,
      route: { path: `/${path}`, isPublic: true },
      folder: path,
      path,
      screen: `import { ExtraPage } from ${ourFile('features/site/ExtraPage.tsx')}
        export default ExtraPage({ name: ${literal(path)} })`,
      script: `import { startSitePage } from ${ourFile('features/site/startSitePage.ts')}\nstartSitePage()`,
      isInteractive: false,
    }))
}

function screensOf(config: Config, only?: string[]): Page[] {
  return routesOf(config).flatMap(([name, route]) => {
    const folder = route.path.slice(1) || 'index'
    if (only && !only.includes(folder)) return []
    const file = (base: string): string => join(PROJECT_ROOT, 'pages', folder, base)
    const script = /<script[^>]* src="([^"]+)"/.exec(readFileSync(file('index.html'), 'utf8'))?.[1]
    const path = (config.routes[route.path] || route.path).slice(1)
    return {
      name,
      route,
      folder,
      path,
      screen: `export { default } from ${literal(file('main.tsx'))}`,
      script: script ? `import ${literal(file(script))}` : '',
      isInteractive: script === './main.tsx',
    }
  })
}

/** The lender's `screens/`, or those of them with these names. */
function ownScreensOf({ screens }: Content, only?: string[]): Page[] {
  return Object.entries(screens)
    .filter(([path]) => only?.includes(path) ?? true)
    .map(([path, file]) => {
      const source = `import { createElement } from 'react'
        import { mount } from ${ourFile('screen/mount.tsx')}
        import Screen from ${literal(file)}
        export default mount(createElement(Screen))`
      const route = { path: `/${path}` }
      return {
        name: `own/${path}`,
        route,
        folder: path,
        path,
        file,
        screen: source,
        script: source,
        isInteractive: true,
      }
    })
}

function followingDeploys(page: Page): Page {
  if (!page.route.isPublic && !page.route.statesTerms) return page
  const start = `import { followDeploys } from ${ourFile('platform/servedBuild.ts')}\nfollowDeploys()`
  return { ...page, script: `${page.script}\n${start}` }
}

/** The pages of this lender's site, or those of them in these folders. */
export function pagesOf({ config, content }: { config: Config; content: Content }, only?: string[]): Page[] {
  const pages = [...screensOf(config, only), ...extraPagesOf(content, only), ...ownScreensOf(content, only)]
  return pages.map(followingDeploys)
}
