import { createHash } from 'node:crypto'
import type { Site } from './context.ts'

/**
 * Puts a hash of the whole site in each document. Open pages and the worker detect a deploy or a rollback by it.
 * A worker keeps only pages whose id is one word, so it retires when a site switches `site.offline` off.
 */
export function stampBuildId({ files, config }: Site): void {
  const documents = [...files.keys()].filter((file) => file.endsWith('.html')).sort()
  const hash = documents.reduce((sum, file) => sum.update(files.get(file) ?? ''), createHash('sha256'))
  const id = hash.digest('hex').slice(0, 8) + (config.site.offline ? '' : '-online')
  for (const file of documents)
    files.set(file, String(files.get(file)).replace('</head><body', `$& data-build="${id}"`))
}
