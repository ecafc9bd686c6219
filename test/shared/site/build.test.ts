import { beforeAll, expect, test, vi } from 'vitest'
import { specifiedWith } from '../../../shared/config/sample.ts'
import { buildSite } from '../../../shared/tooling/build/buildSite.ts'
import type { SiteFiles } from '../../../shared/tooling/build/files.ts'
import { gzipSize, measurePages } from '../../../shared/tooling/build/sizes.ts'
import { serveSite } from '../../../shared/tooling/cli/serve.ts'

let files: SiteFiles
let home: string

beforeAll(async () => {
  files = await buildSite(specifiedWith(), { only: ['index', 'About', 'Policy', 'Loan', '404'] })
  home = String(files.get('index.html'))
}, 120_000)

test('the site without its calculator ships no script file, and so no framework', () => {
  expect([...files.keys()].filter((file) => file.endsWith('.js'))).toEqual([])
})

test('without an endpoint, the contact form leaves no markup, script or wording behind', () => {
  expect(home).not.toMatch(/<form|`toast|`POST`|complete information/)
})

test("a link preview gets a 1200 × 630 PNG, which is not counted in the home page's bytes", () => {
  const [, file] = /property="og:image" content="https:\/\/example\.com\/([^"]+)"/.exec(home)
  const png = Buffer.from(files.get(file))
  expect([png.toString('ascii', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ])
  const { total } = measurePages(files).find((page) => page.file === 'index.html')
  const pictures = new Set([...home.matchAll(/<img src="\/([^"]+)"/g)].map(([, picture]) => picture))
  expect(total).toBe([...pictures].reduce((bytes, one) => bytes + gzipSize(files.get(one)), gzipSize(home)))
})

test('a newcomer is sent to the English site, and told of the specified one', async () => {
  vi.stubEnv('PORT', '0')
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  const { origin, close } = await serveSite(specifiedWith({ devTools: true }), {
    only: ['404'],
    languages: ['en'],
  })
  await close()
  expect(log.mock.lastCall[0].match(/http\S+$/gm).slice(-3)).toEqual([
    `${origin}/en/testPreview`,
    `${origin}/en/`,
    `${origin}/`,
  ])
  log.mockRestore()
})
