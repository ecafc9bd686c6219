import type { OutputChunk } from 'rolldown'
import { calls } from '../catalog.ts'
import { bundle } from './bundle.ts'
import type { Site } from './context.ts'
import { literal, ourFile } from './modules.ts'
import type { Page } from './pages.ts'
import { type Runtime, runtimeAliases } from './runtime.ts'

/** A page's code is one bundle, so each module exists once. Its chunks arrive in three scripts. */
export interface Chunks {
  /** What the first read needs. It stands at the top of the document. */
  top: OutputChunk[]
  /** The screen, which arrives while that read is on its way. */
  screen: OutputChunk[]
  /** What `import()` asks for. It comes last, so that it does not delay the screen. */
  later: OutputChunk[]
}

export interface ScriptOptions {
  runtime?: Runtime
  /** Leaves the code readable, and React's warnings on. */
  isDevelopment?: boolean
  hasSourceMaps?: boolean
}

/**
 * Code that starts a first read. Where the specified API answers it, and its request is plain data, the top holds that
 * request alone. Any other read is there whole, with its decoders.
 */
function starting(name: string, { adapter }: Site): string {
  const call = adapter.sources[name] === 'spec' ? calls.get(name) : undefined
  if (
    !call ||
    call.verbatim ||
    Object.values(call.fields ?? {}).some((source) => typeof source === 'function')
  )
    return `startFirstRead(operations.${name})`
  const { method, path, client, fields, defaults, fixed } = call
  return `startFirstRead(unread('${name}', ${literal({ method, path, client, fields, defaults, fixed })}), true)`
}

function topOf({ route: { firstRead, isPublic, isForAnyone } }: Page, site: Site): string {
  return `import { startFirstRead } from ${ourFile('api/firstRead.ts')}
    import { unread } from ${ourFile('api/adapters/spec/send.ts')}
    import * as operations from '#hiram/operations'
    import { declarePublicPage } from ${ourFile('platform/session.ts')}
    import { startTop } from ${ourFile('screen/top.ts')}
    ${isPublic || isForAnyone ? 'declarePublicPage()' : ''}
    ${firstRead ? starting(firstRead, site) : ''}
    startTop()`
}

/** An entry's chunk and those that it needs at once. */
function neededBy(entry: string, chunks: OutputChunk[]): OutputChunk[] {
  const names = new Set([entry])
  for (const name of names)
    for (const imported of chunks.find(({ fileName }) => fileName === name)?.imports ?? [])
      names.add(imported)
  return chunks.filter(({ fileName }) => names.has(fileName))
}

/** Bundles a page's code, once for all languages. */
export async function chunksOf(site: Site, page: Page, options: ScriptOptions): Promise<Chunks> {
  const { runtime = 'preact', isDevelopment, hasSourceMaps } = options
  const chunks = await bundle(site, {
    entries: { top: topOf(page, site), screen: `import '#hiram/entry/top'\n${page.script}` },
    resolve: { alias: runtimeAliases(runtime) },
    isDevelopment,
    output: {
      // Inline scripts cannot import each other, so each chunk is CommonJS, behind the document's `require`.
      format: 'cjs',
      dynamicImportInCjs: false,
      generatedCode: { symbols: false },
      strict: true,
      entryFileNames: '[name]',
      chunkFileNames: '[name].js',
      postBanner: ({ fileName }) => `hiram.define(${literal(`./${fileName}`)},function(exports,require){`,
      postFooter: '});',
      minify: !isDevelopment,
      comments: false,
      sourcemap: hasSourceMaps && 'hidden',
      sourcemapExcludeSources: true,
      dir: '.',
    },
  })
  const top = neededBy('top', chunks)
  const screen = neededBy('screen', chunks).filter((chunk) => !top.includes(chunk))
  return { top, screen, later: chunks.filter((chunk) => !top.includes(chunk) && !screen.includes(chunk)) }
}
