import { createHash } from 'node:crypto'

/** A built site: each file's content, by its path below the base path. */
export type SiteFiles = Map<string, string | Uint8Array>

/** Adds a file to `assets/` under a name that changes with its content, and returns that path. */
export function addHashed(files: SiteFiles, fileName: string, content: string | Uint8Array): string {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 8)
  const path = `assets/${fileName.replace(/\.\w+$/, `-${hash}$&`)}`
  files.set(path, content)
  return path
}
