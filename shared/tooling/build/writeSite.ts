import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import type { SiteFiles } from './files.ts'

/** Lists what the last build wrote, which is all that the next one may delete or replace. */
const MANIFEST = '.hiram-files'

function withCompressedCopies(files: SiteFiles): SiteFiles {
  const all = new Map(files)
  for (const [path, content] of files) {
    if (!/\.(html|js|svg)$/.test(path)) continue
    all.set(`${path}.gz`, gzipSync(content, { level: 9 }))
    all.set(`${path}.br`, brotliCompressSync(content))
  }
  return all
}

/** Writes the site with gzip and brotli copies. Files that Hiram did not write are left as they are. */
export function writeSite(files: SiteFiles, folder: string): void {
  const manifest = join(folder, MANIFEST)
  const listed = existsSync(manifest) ? readFileSync(manifest, 'utf8').split(/\r?\n/) : []
  const ours = new Set(listed.filter((path) => /^((assets|en|fil)\/)?\w[\w.-]*$/.test(path)))
  const all = withCompressedCopies(files)

  const foreign = [...all.keys()].find((path) => !ours.has(path) && existsSync(join(folder, path)))
  if (foreign)
    throw new Error(
      `${join(folder, foreign)} is there already and Hiram did not write it. Move it, or choose another folder.`,
    )

  mkdirSync(folder, { recursive: true })
  // Listed first, so that a build which is cut short still owns what it wrote.
  writeFileSync(manifest, [...new Set([...ours, ...all.keys()])].join('\n'))
  for (const [path, content] of all) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  for (const path of ours) if (!all.has(path)) rmSync(join(folder, path), { force: true })
  writeFileSync(manifest, [...all.keys()].join('\n'))
}
