import { gzipSync } from 'node:zlib'
import type { SiteFiles } from './files.ts'

/** Gzip bytes on a cold load. */
const DOCUMENT_BUDGET = 14_000
const SCREEN_BUDGET = 25_000
const HOME_BUDGET = 40_000
/** Only a messenger's crawler loads it. */
const PREVIEW_IMAGE = /<meta property="og:image"[^>]*>/

export interface PageSize {
  file: string
  document: number
  /** The document and the scripts that it loads; for the home page, its pictures too. */
  total: number
  budget: number
}

export function gzipSize(content: string | Uint8Array): number {
  return gzipSync(content, { level: 9 }).length
}

export function measurePages(files: SiteFiles): PageSize[] {
  return [...files.keys()]
    .filter((file) => file.endsWith('.html'))
    .sort()
    .map((file) => {
      const html = String(files.get(file))
      const isHome = /(^|\/)index\.html$/.test(file)
      const named = html
        .replace(PREVIEW_IMAGE, '')
        .matchAll(isHome ? /assets\/[\w.-]+/g : /(?<=<script type="module" src="[^"]*)assets\/[^"]+/g)
      const document = gzipSize(html)
      const assets = [...new Set([...named].map(([path]) => path))]
      const total = assets.reduce((sum, path) => sum + gzipSize(files.get(path) ?? ''), document)
      return { file, document, total, budget: isHome ? HOME_BUDGET : SCREEN_BUDGET }
    })
}

export function isOverBudget({ document, total, budget }: PageSize): boolean {
  return document > DOCUMENT_BUDGET || total > budget
}

/** One line a screen, for its heaviest language. */
export function sizeTable(sizes: PageSize[]): string {
  const heaviest = new Map<string, PageSize>()
  for (const size of sizes) {
    const screen = size.file.replace(/^(en|fil)\//, '')
    if (size.total > (heaviest.get(screen)?.total ?? 0)) heaviest.set(screen, size)
  }
  const line = (name: string, ...cells: (string | number)[]): string =>
    name.padEnd(32) + cells.map((cell) => cell.toLocaleString('en').padStart(10)).join('')
  const rows = [...heaviest].map(([screen, size]) =>
    line(screen, size.document, size.total, size.budget, isOverBudget(size) ? 'OVER' : ''),
  )
  return [line('Gzip bytes, heaviest language', 'document', 'cold', 'budget'), ...rows]
    .map((row) => row.trimEnd())
    .join('\n')
}
