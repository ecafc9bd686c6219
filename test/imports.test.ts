import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'

/** A folder imports only itself and lower ranks. Any folder of `shared/` that is not named here is an area. */
const RANKS = {
  format: 0,
  config: 1,
  'routes.ts': 1,
  loan: 2,
  platform: 3,
  ui: 4,
  api: 4,
  bridge: 4,
  screen: 5,
}
const [AREA, PAGE, TOOLING] = [6, 7, 8]

function placeOf(file: string) {
  const [top, folder] = file.split('/')
  if (top === 'assets') return { folder: top, rank: -1 }
  if (top === 'pages') return { folder: `pages/${folder}`, rank: PAGE }
  return {
    folder: folder === 'routes.ts' ? 'config' : folder,
    rank: folder === 'tooling' ? TOOLING : (RANKS[folder] ?? AREA),
  }
}

const sources = ['pages', 'shared']
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`.replaceAll('\\', '/')),
  )
  .filter((file) => /\.tsx?$/.test(file))

const imports = sources.flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)].map(([, path]) => ({
    file,
    target: posix.join(file, '..', path),
  })),
)

test('imports run one way, and no page imports another', () => {
  const wrong = imports.filter(({ file, target }) => {
    const [from, to] = [placeOf(file), placeOf(target)]
    return from.folder !== to.folder && to.rank >= from.rank && !(from.rank === AREA && to.rank === AREA)
  })
  expect(imports.length).toBeGreaterThan(100)
  expect(wrong).toEqual([])
})

test('no two areas import each other', () => {
  const pairs = imports.map(({ file, target }) => [placeOf(file).folder, placeOf(target).folder])
  const names = new Set(pairs.filter(([from, to]) => from !== to).map(String))
  expect([...names].filter((name) => names.has(String(name.split(',').reverse())))).toEqual([])
})
