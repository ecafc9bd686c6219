import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { writeSite } from '../../../../shared/tooling/build/writeSite.ts'
import { scratchFolder } from '../../../support/scratch.ts'

const DAY = 86_400_000
const site = (files: Record<string, string>) => new Map(Object.entries(files))
const FIRST = site({ 'index.html': 'one', 'testPreview.html': 'tools', 'assets/core-1.js': 'old' })
const SECOND = site({ 'index.html': 'two', 'assets/core-2.js': 'new' })
const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8')

test('writes each file with gzip and brotli copies', () => {
  const folder = join(scratchFolder(), 'new/site')
  writeSite(FIRST, folder)
  expect(String(gunzipSync(readFileSync(join(folder, 'index.html.gz'))))).toBe('one')
  expect(String(brotliDecompressSync(readFileSync(join(folder, 'assets/core-1.js.br'))))).toBe('old')
})

test("a rebuild replaces its pages, removes those that are gone, and leaves the lender's files", () => {
  const folder = scratchFolder({ 'robots.txt': 'mine', 'assets/banner.png': 'mine', 'promo.html': 'mine' })
  writeSite(FIRST, folder, 1)
  writeSite(SECOND, folder, 30 * DAY)
  writeSite(SECOND, folder, 60 * DAY)
  expect(read(folder, 'index.html')).toBe('two')
  expect(readdirSync(folder).filter((file) => file.startsWith('testPreview'))).toEqual([])
  for (const path of ['robots.txt', 'assets/banner.png', 'promo.html'])
    expect(read(folder, path)).toBe('mine')
})

test('hashed files outlive their build by seven days, for pages that are still open', () => {
  const folder = scratchFolder()
  writeSite(FIRST, folder, 1)
  const isKeptOn = (day: number) => {
    writeSite(SECOND, folder, day * DAY)
    return existsSync(join(folder, 'assets/core-1.js'))
  }
  expect([100, 100, 106, 107].map(isKeptOn)).toEqual([true, true, true, false])
})

test('a file in the way stops the build before anything is written', () => {
  const folder = scratchFolder({ 'index.html': 'mine' })
  expect(() => writeSite(FIRST, folder)).toThrow(/index\.html is in the way/)
  expect(readdirSync(folder)).toEqual(['index.html'])
  expect(read(folder, 'index.html')).toBe('mine')
})

test('a file that was changed since the last build is neither replaced nor removed', () => {
  const folder = scratchFolder()
  writeSite(FIRST, folder)
  writeFileSync(join(folder, 'testPreview.html'), 'edited')
  writeSite(SECOND, folder)
  expect(read(folder, 'testPreview.html')).toBe('edited')
  writeFileSync(join(folder, 'index.html'), 'edited')
  expect(() => writeSite(FIRST, folder)).toThrow(/in the way/)
  expect(read(folder, 'index.html')).toBe('edited')
})

test('a link in the place of a page is not written through', () => {
  const folder = scratchFolder({ 'mine.txt': 'mine' })
  symlinkSync('mine.txt', join(folder, 'index.html'))
  expect(() => writeSite(FIRST, folder)).toThrow(/in the way/)
  expect(read(folder, 'mine.txt')).toBe('mine')
})

test('a damaged list of files reaches nothing outside the folder', () => {
  const root = scratchFolder({ 'index.html': 'one' })
  const folder = join(root, 'site')
  writeSite(FIRST, folder)
  appendFileSync(join(folder, '.hiram-files'), `../${read(folder, '.hiram-files')}`)
  writeSite(SECOND, folder)
  expect(read(root, 'index.html')).toBe('one')
})
