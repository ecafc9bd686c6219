import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The package's own folder, wherever it is installed. */
export const PROJECT_ROOT = join(fileURLToPath(import.meta.url), '../../..')

/** Imports each module of a folder, so that adding a file is all it takes to add a call or a sandbox area. */
export function importFolder(folder: string): Promise<Record<string, unknown>[]> {
  const files = readdirSync(join(PROJECT_ROOT, folder)).filter((file) => file.endsWith('.ts'))
  return Promise.all(files.sort().map((file) => import(/* @vite-ignore */ join(PROJECT_ROOT, folder, file))))
}
