import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { renderToString } from 'react-dom/server'
import { type BuildContext, bundle } from './bundle.ts'
import type { Entry } from './entries.ts'
import { pageStyles, rulesFor, stylesPlugin } from './styles.ts'

export interface Prerendered {
  markup: string
  css: string
  /** For a screen that starts as a skeleton: just the rules that paint it. */
  skeletonCss: string | undefined
}

/** React hoists a preload for each image ahead of the markup; they would compete with the screen's data. */
const HOISTED_PRELOADS = /^(<link rel="preload"[^>]*>)+/

/** Each screen's first markup and its CSS. Real React renders it, for both runtimes. */
export async function prerender(context: BuildContext, entries: Entry[]): Promise<Map<Entry, Prerendered>> {
  const styles = new Map<string, string[]>()
  const sameReact = {
    name: 'hiram:same-react',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^react(-dom)?(\/|$)/ },
      handler: (id: string) => ({ id: import.meta.resolve(id), external: true }),
    },
  } as const
  const chunks = await bundle(context, [sameReact, stylesPlugin(styles)], {
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      rolldownOptions: {
        input: Object.fromEntries(entries.map(({ name, screen }) => [name, screen])),
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  })
  const folder = mkdtempSync(join(tmpdir(), 'hiram-'))
  try {
    for (const { fileName, code } of chunks) writeFileSync(join(folder, fileName), code)
    const pages = new Map<Entry, Prerendered>()
    for (const entry of entries) {
      const screen = (await import(pathToFileURL(join(folder, `${entry.name}.mjs`)).href)).default
      const css = pageStyles(styles.get(entry.screen) ?? [], context.config.brand.colors)
      const markup = renderToString(screen).replace(HOISTED_PRELOADS, '')
      const skeletonCss = markup.includes('class="skeleton') ? rulesFor(markup, css) : undefined
      pages.set(entry, { markup, css, skeletonCss })
    }
    return pages
  } finally {
    rmSync(folder, { recursive: true })
  }
}
