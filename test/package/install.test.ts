import { execFile, spawn } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { type Route, routes } from '../../shared/routes.ts'
import { withIdentity } from '../support/identity.ts'

const root = mkdtempSync(join(tmpdir(), 'hiram-package-'))
afterAll(() => rmSync(root, { recursive: true, force: true }))

/** What npm and vitest set for this run would lead a child back to the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_)?prefix|NODE_(ENV|PATH)|VITEST.*|GIT_.*|RUNTIME)$/.test(name),
  ),
)

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout
}

async function tarball(): Promise<string> {
  const [{ filename }] = JSON.parse(await run('.', 'npm', 'pack', '--json', '--pack-destination', root))
  return join(root, filename)
}

/** A repository of the working tree, so that changes which are not committed yet are tried too. */
async function gitUrl(): Promise<string> {
  const repository = join(root, 'repository')
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file))
  const git = (...args: string[]) =>
    run(
      repository,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      ...args,
    )
  await git('init')
  await git('add', '.')
  await git('commit', '-qm', 'Hiram')
  return `git+${pathToFileURL(repository)}`
}

/** A lender's project has tooling of its own, and none of it may reach the build. */
const THEIR_FILES = {
  'package.json': '{ "private": true }',
  'tsconfig.json':
    '{ "compilerOptions": { "jsx": "preserve", "jsxImportSource": "vue", "paths": { "react": ["./none"] } } }',
  'vite.config.js': 'throw new Error("their Vite config")',
  'postcss.config.js': 'throw new Error("their PostCSS config")',
  'lender/mark.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle id="pina" r="4"/></svg>',
  'site/robots.txt': 'mine',
}

describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, source) => {
  const project = join(root, `Piña [${name}] (web)`)
  const bin = join(project, 'node_modules/.bin/hiram')
  const config = join(project, 'lender/hiram.config.json')
  const read = (path: string) => readFileSync(join(project, path), 'utf8')

  async function serve(...args: string[]): Promise<string> {
    const child = spawn(bin, ['serve', '--config', config, ...args], {
      cwd: root,
      env: { ...env, PORT: '0' },
    })
    onTestFinished(() => void child.kill())
    child.stderr.pipe(process.stderr)
    let printed = ''
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
      printed += chunk
      const origin = /Public site: (http:\/\/127\.0\.0\.1:\d+)\/h5\//.exec(printed)?.[1]
      if (origin) return origin
    }
    throw new Error(`hiram serve ended after printing: ${printed}`)
  }

  beforeAll(async () => {
    for (const [path, content] of Object.entries(THEIR_FILES)) {
      mkdirSync(join(project, path, '..'), { recursive: true })
      writeFileSync(join(project, path), content)
    }
    await run(project, 'npm', 'install', '--omit=dev', '--prefer-offline', '--no-audit', await source())
  }, 600_000)

  test('it runs with production dependencies alone', async () => {
    expect(existsSync(join(project, 'node_modules/vitest'))).toBe(false)
    expect(await run(project, bin, '--help')).toContain('Usage: hiram')
  })

  test('init writes a config that points at the schema, and passes check once filled in', async () => {
    await run(project, bin, 'init', '--config', 'lender/hiram.config.json')
    const starting = JSON.parse(readFileSync(config, 'utf8'))
    expect(JSON.parse(read(join('lender', starting.$schema))).title).toBe('Hiram config')
    await expect(run(join(project, 'lender'), bin, 'check')).rejects.toMatchObject({ code: 1 })

    const lender = withIdentity(starting)
    lender.brand.logo = 'mark.svg'
    lender.site.basePath = '/h5'
    lender.api = {
      prefix: '/gw',
      paths: { [routes.order.firstCall]: '/order' },
      fields: { orderStatus: 'stage' },
    }
    writeFileSync(config, JSON.stringify(lender))
    expect(await run(join(project, 'lender'), bin, 'check')).toContain('0 errors, 0 warnings')
  })

  test("build writes every screen with the lender's settings, on preact, and keeps their files", async () => {
    const printed = await run(project, bin, 'build', '--config', config, '--out', 'site')
    expect(printed).toContain('https://pina.test/h5/')
    expect(printed).toMatch(/^inOf\.html[ \d,]+25,000$/m)
    const screens = Object.values<Route>(routes)
    const isBuilt = ({ path }: Route) =>
      existsSync(join(project, 'site/fil', `${path.slice(1) || 'index'}.html`))
    expect(screens.filter((route) => !isBuilt(route))).toEqual([routes.preview])

    const order = read('site/inOf.html')
    const assets = [...order.matchAll(/"\/h5\/(assets\/[^"\s]+)"/g)].map(([, path]) => read(`site/${path}`))
    expect(order).toContain('/gw')
    expect(assets.join()).toContain('id="pina"')
    expect(read('site/index.html')).toContain('Piña Lending Corp.')
    expect(read('site/robots.txt')).toBe('mine')
  })

  test('serve answers on the sandbox, check reads it, and a second serve is a proxy to it', async () => {
    const sandbox = await serve()
    expect(await (await fetch(`${sandbox}/h5/inOf`)).text()).toBe(read('site/inOf.html'))
    expect(await run(root, bin, 'check', '--config', config, '--api', sandbox)).toContain('0 errors')

    const proxy = await serve('--api', sandbox)
    const reply = await (await fetch(`${proxy}/gw/order`, { method: 'POST' })).json()
    expect(String(reply.data.stage)).toBe('174')
  })
})
