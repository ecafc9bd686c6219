import { join, relative, sep } from 'node:path'
import type { Plugin, Rolldown } from 'vite'
import { PROJECT_ROOT } from '../project.ts'
import { type BuildContext, bundle } from './bundle.ts'
import type { Entry } from './entries.ts'
import { runtimeAliases } from './runtime.ts'
import { stylesPlugin } from './styles.ts'

/**
 * Each screen's code comes in two parts. The core is what nearly all screens need: one cached file.
 * The rest is the screen's own copy, small enough to travel in its document while the line would
 * otherwise sit idle, waiting for the core and the first call.
 */
const CORE_PACKAGES = /node_modules\/(preact|react|react-dom|scheduler|nanostores|@nanostores|valibot|redaxios)\//

export interface PageScript {
  code: string
  /** Files that it imports at once. */
  imports: string[]
  /** Files that it imports on demand. */
  lazyImports: string[]
}

const OWN_COPY = /\?page=([^&]+)$/

function isCore(id: string): boolean {
  return !OWN_COPY.test(id) && CORE_PACKAGES.test(id)
}

/** Gives each page its own copy of our modules, so the bundler splits off nothing but the core. */
function ownCopies(): Plugin {
  return {
    name: 'hiram:own-copies',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.tsx?(\?page=.*)?$/ },
      handler(source, importer, { kind }) {
        if (!importer) return source
        if (!source.startsWith('.')) return undefined
        const file = join(importer.replace(OWN_COPY, ''), '..', source).split(sep).join('/')
        // A module loaded on demand must import no state: it would get a second copy.
        const page = kind === 'dynamic-import' ? 'lazy' : OWN_COPY.exec(importer)?.[1]
        return page ? `${file}?page=${page}` : file
      },
    },
  }
}

/** Chunks import each other by relative path, which is wrong once the code sits in a document. */
function withAbsoluteImports({ code, imports, dynamicImports }: Rolldown.OutputChunk, basePath: string): string {
  return [...imports, ...dynamicImports].reduce(
    (result, file) => result.replaceAll(`./${relative('assets', file)}`, basePath + file),
    code,
  )
}

export async function pageScripts(context: BuildContext, entries: Entry[]): Promise<Map<Entry, PageScript>> {
  const scripted = entries.filter(({ script }) => script)
  if (!scripted.length) return new Map()
  const chunks = await bundle(context, [stylesPlugin(), ownCopies()], {
    resolve: { alias: runtimeAliases(context.runtime) },
    build: {
      rolldownOptions: {
        input: Object.fromEntries(scripted.map(({ name, script }) => [name, `${script}?page=${name}`])),
        preserveEntrySignatures: false,
        output: { codeSplitting: { groups: [{ name: 'core', test: isCore }] } },
      },
    },
  })
  const byFile = new Map(chunks.map((chunk) => [chunk.fileName, chunk]))
  const withTheirImports = (files: string[]): string[] => [
    ...new Set(files.flatMap((file) => [file, ...withTheirImports(byFile.get(file)?.imports ?? [])])),
  ]
  for (const chunk of chunks) if (!chunk.isEntry) context.files.set(chunk.fileName, chunk.code)
  return new Map(
    scripted.map((entry) => {
      const chunk = chunks.find(({ isEntry, name }) => isEntry && name === entry.name) as Rolldown.OutputChunk
      const code = withAbsoluteImports(chunk, context.settings.basePath)
      return [entry, { code, imports: withTheirImports(chunk.imports), lazyImports: chunk.dynamicImports }]
    }),
  )
}

/** One of the small classic scripts in `inline/`, ready for a document. */
export async function inlineScript(context: BuildContext, name: string): Promise<string> {
  const input = join(PROJECT_ROOT, 'shared/tooling/build/inline', `${name}.ts`)
  const [chunk] = await bundle(context, [], { build: { rolldownOptions: { input, output: { format: 'iife' } } } })
  return chunk?.code.trim() ?? ''
}
