import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import type { SiteFiles } from './files.ts'

/** Lists what earlier builds wrote, which is all that the next one may delete or replace. */
const MANIFEST = '.hiram-files'
const MANIFEST_LINE = /^((?:(?:assets|en|fil)\/)?\w[\w.-]*) ([\da-f]{16})(?: (\d+))?$/gm

/** A page that was open or cached before a deploy still asks for the hashed files of its own build. */
const KEEP_RETIRED_DAYS = 7
const DAY_MS = 86_400_000

interface Written {
  path: string
  /** A file that someone has changed since is theirs. */
  digest: string
  /** When a build first did without it. */
  retiredAt?: number
}

function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16)
}

function digestAt(file: string): string | undefined {
  const found = lstatSync(file, { throwIfNoEntry: false })
  return found && (found.isFile() ? digestOf(readFileSync(file)) : 'not a file')
}

/** A server that reads the folder meanwhile sees the old file or the new one, never half of it. */
function replaceFile(file: string, content: string | Uint8Array): void {
  const draft = join(dirname(file), `.hiram-${process.pid}`)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(draft, content)
  renameSync(draft, file)
}

function stillOurs(folder: string): Written[] {
  const manifest = join(folder, MANIFEST)
  const listed = digestAt(manifest) ? readFileSync(manifest, 'utf8') : ''
  return [...listed.matchAll(MANIFEST_LINE)]
    .map(([, path = '', digest = '', time]) => ({ path, digest, retiredAt: time ? Number(time) : undefined }))
    .filter(({ path, digest }) => digestAt(join(folder, path)) === digest)
}

function writeManifest(folder: string, written: Written[]): void {
  const lines = written.map(({ path, digest, retiredAt = '' }) => `${path} ${digest} ${retiredAt}`.trim())
  replaceFile(join(folder, MANIFEST), `${lines.join('\n')}\n`)
}

function withCompressedCopies(files: SiteFiles): SiteFiles {
  const all = new Map(files)
  for (const [path, content] of files) {
    if (!/\.(html|js|svg)$/.test(path)) continue
    all.set(`${path}.gz`, gzipSync(content, { level: 9 }))
    all.set(`${path}.br`, brotliCompressSync(content))
  }
  return all
}

function isHashed({ path }: Written): boolean {
  return path.startsWith('assets/')
}

function refusal(folder: string, [first, ...others]: Written[]): Error {
  const more = others.length ? ` (and ${others.length} more)` : ''
  return new Error(
    `${join(folder, first?.path ?? '')}${more} is in the way: Hiram did not write it, or it was changed since. ` +
      'Nothing was written. Move it, or choose another folder.',
  )
}

/** Writes the site with gzip and brotli copies. Files that Hiram did not write are left as they are. */
export function writeSite(files: SiteFiles, folder: string, now = Date.now()): void {
  const all = withCompressedCopies(files)
  const current = [...all].map(([path, content]) => ({ path, content, digest: digestOf(content) }))
  const earlier = stillOurs(folder)
  const changed = current.filter(({ path, digest }) => digestAt(join(folder, path)) !== digest)
  const foreign = changed.filter(
    ({ path }) => digestAt(join(folder, path)) && !earlier.some((ours) => ours.path === path),
  )
  if (foreign.length) throw refusal(folder, foreign)

  // Listed first, so that a build which is cut short still owns what it wrote.
  writeManifest(folder, [...earlier, ...changed])
  // Hashed files go first, so that no document names a file that is not there yet.
  for (const { path, content } of changed.toSorted((a, b) => Number(isHashed(b)) - Number(isHashed(a))))
    replaceFile(join(folder, path), content)

  const kept: Written[] = []
  for (const unused of earlier.filter(({ path }) => !all.has(path))) {
    const retiredAt = unused.retiredAt ?? now
    if (isHashed(unused) && now - retiredAt < KEEP_RETIRED_DAYS * DAY_MS) kept.push({ ...unused, retiredAt })
    else rmSync(join(folder, unused.path), { force: true })
  }
  writeManifest(folder, [...current, ...kept])
}
