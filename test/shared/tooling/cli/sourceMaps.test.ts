import { readdirSync } from 'node:fs'
import { sep } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { specifiedWith } from '../../../../shared/config/sample.ts'
import { buildInto } from '../../../../shared/tooling/cli/build.ts'
import { scratchFolder } from '../../../support/scratch.ts'

test.each([
  ['/', 'dist', 'dist.maps'],
  ['/app', 'dist/app', 'app.maps'],
])(
  'with the base path %s, a build into %s leaves its source maps outside dist',
  async (basePath, out, maps) => {
    const folder = scratchFolder()
    vi.spyOn(console, 'log').mockImplementation(() => {})
    vi.spyOn(process, 'cwd').mockReturnValue(folder)
    onTestFinished(() => vi.restoreAllMocks())
    await buildInto(`${folder}/${out}`, specifiedWith({ site: { basePath } }), {
      only: ['404'],
      languages: ['en'],
    })
    const written = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.map'))
    expect(written.map((file) => file.split(sep)[0])).toEqual([maps])
  },
)
