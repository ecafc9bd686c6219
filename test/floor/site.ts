import type { SiteFiles } from '../../shared/tooling/build/files.ts'
import { isMissing, type Use } from './compat.ts'
import { checkScript } from './scripts.ts'
import { checkStyles } from './styles.ts'

const EMBEDDED = /<(script|style)[^>]*>(.*?)<\/\1>/gs

function checkDocument(html: string): Use[] {
  const markup = html.replace(EMBEDDED, '')
  return [
    ...[...html.matchAll(EMBEDDED)].flatMap(([, tag, code]) =>
      tag === 'script' ? checkScript(code) : checkStyles(code),
    ),
    ...[...markup.matchAll(/ style="([^"]*)"/g)].flatMap(([, block]) => checkStyles(`{${block}}`)),
    ...[...markup.matchAll(/<(\w+)[^>]*>/g)]
      .map(([excerpt, tag]) => ({ feature: `html.elements.${tag}`, excerpt }))
      .filter(({ feature }) => isMissing(feature)),
  ]
}

/** Each use above the floor in a built site: script files, and each document's scripts, styles and elements. */
export function checkSite(files: SiteFiles): (Use & { file: string })[] {
  return [...files].flatMap(([file, content]) => {
    const check = { js: checkScript, html: checkDocument }[file.replace(/.*\./, '')]
    return check?.(String(content)).map((use) => ({ ...use, file })) ?? []
  })
}
