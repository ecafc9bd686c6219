import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { runCommandLine } from '../../../../shared/tooling/cli/commandLine.ts'
import { UsageError } from '../../../../shared/tooling/cli/program.ts'
import { withIdentity } from '../../../support/identity.ts'
import { scratchFolder } from '../../../support/scratch.ts'

function hiram(cwd: string, ...args: string[]): Promise<{ code: unknown; output: string }> {
  return new Promise((done) =>
    execFile(
      process.execPath,
      [resolve('shared/tooling/cli/hiram.mjs'), ...args],
      { cwd },
      (error, out, err) => done({ code: error?.code ?? 0, output: out + err }),
    ),
  )
}

test.each([
  ['', 'Usage: hiram <command>'],
  ['biuld', 'Did you mean build?'],
  ['toString', "unknown command 'toString'"],
  ['build', "'--out <DIR>' not specified\nUsage: hiram build [--config FILE] --out DIR"],
  ['check a.json', 'Usage: hiram check [--config FILE]'],
  ['check --confg a.json', 'Did you mean --config?'],
  ['build --out --config a.json', '--out needs a value'],
  ['build --out a --out b', '--out is given twice.'],
  ['serve --api localhost:8080', '--api takes an http or https address'],
  ['check --api http://127.0.0.1/?token=1', 'with no query'],
  ['check --cookie a=1', 'need --api'],
  ['check --api http://127.0.0.1:1 --cookie secret', "--cookie takes 'name=value'"],
  ['check --params token=1', 'need --api'],
])('"hiram %s" is a usage error that says what to change', async (line, expected) => {
  const failure = await runCommandLine(line.split(' ').filter(Boolean)).catch((error) => error)
  expect(failure).toBeInstanceOf(UsageError)
  expect(failure.message).toContain(expected)
})

test('help and version exit with 0, and a wrong command line with 2', async () => {
  const folder = scratchFolder()
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(await hiram(folder, '--version')).toEqual({ code: 0, output: `${version}\n` })
  expect(await hiram(folder, '--help')).toEqual({
    code: 0,
    output: expect.stringMatching(/init.*check.*serve.*build/s),
  })
  expect(await hiram(folder, 'build', '-h')).toEqual({
    code: 0,
    output: expect.stringContaining('--out DIR'),
  })
  expect((await hiram(folder, 'build')).code).toBe(2)
})

test('the sample fails the check; the starting config passes once its identity is filled in', async () => {
  const folder = scratchFolder()
  const file = join(folder, 'hiram.config.json')
  expect(await hiram(folder, 'check')).toEqual({
    code: 1,
    output: expect.stringMatching(/the sample.*devTools/s),
  })

  expect((await hiram(folder, 'init')).code).toBe(0)
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    features: { login: false, payments: false, deletion: false },
    api: { sessionIn: 'storage' },
    site: { offline: true },
    loan: { interestOn: null },
  })
  const filledIn = JSON.stringify(withIdentity(JSON.parse(readFileSync(file, 'utf8'))))
  writeFileSync(file, filledIn)
  expect(await hiram(folder, 'check')).toEqual({
    code: 0,
    output: expect.stringMatching(/not legal advice.*0 errors/s),
  })

  expect(await hiram(folder, 'init')).toEqual({
    code: 1,
    output: expect.stringContaining('is there already'),
  })
  expect(readFileSync(file, 'utf8')).toBe(filledIn)
})

test('a mistake stops the build before it writes anything, and shows no stack', async () => {
  const folder = scratchFolder({ 'a.json': '{ "devtools": true }' })
  expect(await hiram(folder, 'build', '--config', 'a.json', '--out', 'site')).toEqual({
    code: 1,
    output:
      'Config: a.json\na.json:1: devtools is not a setting. Did you mean "devTools"?\n\nThe config has 1 mistake.\n',
  })
  expect(readdirSync(folder)).toEqual(['a.json'])
})

test('a missing config and a file given as the folder are named', async () => {
  const folder = scratchFolder({ site: 'mine' })
  await expect(runCommandLine(['check', '--config', join(folder, 'a.json')])).rejects.toThrow(
    /There is no .*a\.json/,
  )
  await expect(runCommandLine(['build', '--out', join(folder, 'site')])).rejects.toThrow('site is a file')
})

test("openapi writes the file under the lender's names, and only once", async () => {
  const api = { prefix: '/gw', paths: { '/opponents/pettypy': '/delay' } }
  const folder = scratchFolder({ 'a.json': JSON.stringify({ api }) })
  const line = ['openapi', '--config', join(folder, 'a.json'), '--out', join(folder, 'api.json')]
  await runCommandLine(line)
  expect(Object.keys(JSON.parse(readFileSync(join(folder, 'api.json'), 'utf8')).paths)).toContain('/gw/delay')
  await expect(runCommandLine(line)).rejects.toThrow('is there already')
})
