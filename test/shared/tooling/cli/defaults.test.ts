import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { resolveSettings } from '../../../../shared/config/resolve.ts'
import { runCommandLine } from '../../../../shared/tooling/cli/commandLine.ts'
import { loadConfig, loadLender } from '../../../../shared/tooling/cli/config/load.ts'
import { configToBuild } from '../../../../shared/tooling/cli/options.ts'
import { listen } from '../../../../shared/tooling/serve.ts'
import { withIdentity } from '../../../support/identity.ts'
import { scratchFolder } from '../../../support/scratch.ts'

const fileOf = (config: object) => join(scratchFolder({ 'a.json': JSON.stringify(config) }), 'a.json')

/** Gives all that has been printed since. */
function watchConsole() {
  const spies = ['log', 'warn'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}))
  onTestFinished(() => vi.restoreAllMocks())
  return () => spies.flatMap(({ mock }) => mock.calls).join('\n')
}

async function started() {
  const file = join(scratchFolder(), 'a.json')
  await runCommandLine(['init', '--config', file])
  return file
}

test('an empty config behaves in the safe way, and has no app', () => {
  expect(resolveSettings(loadConfig(fileOf({})))).toMatchObject({
    language: 'en',
    hasApp: false,
    screens: { agreementTicked: false, storePrompt: 'afterPayoff' },
    phone: { accept: ['ph'], groups: [4, 3, 4] },
    api: { sessionIn: 'storage' },
    loan: { coolingOffDays: 3, prepayment: { afterTermPercent: 0, afterDays: 0 } },
  })
  expect(resolveSettings(loadConfig(fileOf({ app: { ios: 'https://pina.test/ios' } }))).hasApp).toBe(true)
})

test('init asks for the same as an empty config, and differs from it in nothing else', async () => {
  watchConsole()
  const { config, missingFacts } = loadLender(await started())
  const bare = loadLender(fileOf({}))
  expect({ ...config, $schema: undefined }).toEqual(bare.config)
  expect(missingFacts).toEqual(bare.missingFacts)
  expect(missingFacts).toEqual(
    expect.arrayContaining(['brand.name', 'loan.interestOn', 'loan.late.capPercent', 'loan.decisionDays']),
  )
})

test('a blank must be filled in, in its own file or in one that extends it', () => {
  const base = withIdentity({})
  base.loan.interestOn = null
  base.loan.late.capPercent = null
  expect(loadLender(fileOf(base)).missingFacts).toEqual(['loan.interestOn', 'loan.late.capPercent'])
  const filledIn = { extends: fileOf(base), loan: { interestOn: 'balance', late: { capPercent: 0 } } }
  expect(loadLender(fileOf(filledIn)).missingFacts).toEqual([])
})

test("a lender who names no brand goes by the company's name, and never by the sample's", () => {
  expect(loadConfig(fileOf({ ...withIdentity({}), brand: {} })).brand.name).toBe('Piña Lending Corp.')
})

test('build names each missing fact and writes nothing, while serving says which it borrows', async () => {
  const printed = watchConsole()
  const lender = withIdentity({})
  lender.company.address = null
  lender.loan.late.tiers = undefined
  const file = fileOf(lender)
  const out = `${file}.site`
  const { message } = await runCommandLine(['build', '--config', file, '--out', out]).catch((error) => error)
  expect(message.match(/(?<=^ {2})\S+/gm)).toEqual(['company.address', 'loan.late.tiers'])
  expect(existsSync(out)).toBe(false)
  await configToBuild(file)
  expect(printed()).toContain("Using the sample's company.address, loan.late.tiers.")
})

test('a fact counts as given in a base, and when it is zero or an empty list', () => {
  const free = withIdentity({})
  Object.assign(free.loan, { dailyRatePercent: 0, late: { newClientFee: 0, repeatClientFee: 0, tiers: [] } })
  for (const config of [{ extends: fileOf(free) }, { extends: 'hiram/specified' }])
    expect(loadLender(fileOf(config)).missingFacts).toEqual([])
})

test("check reports each fact that init left blank, and not the sample's value in its place", async () => {
  const printed = watchConsole()
  const file = await started()
  await expect(runCommandLine(['check', '--config', file])).rejects.toThrow('19 errors')
  expect(printed().match(/It is not given/g)).toHaveLength(readFileSync(file, 'utf8').match(/null/g).length)
})

test("the site states the lender's own shortest and longest term", () => {
  const terms = (loan: object) => loadConfig(fileOf({ loan })).loan
  expect(terms({ periods: [28, 14, 56] })).toMatchObject({ minDays: 14, maxDays: 56 })
  expect(terms({ periods: [28], maxDays: 90 })).toMatchObject({ minDays: 28, maxDays: 90 })
})

test('check --cookie sends the cookies with each read, and never prints them', async () => {
  const printed = watchConsole()
  const cookies = new Set()
  const server = await listen(0, (request, response) => {
    cookies.add(request.headers.cookie)
    response.end('{"code":"-2"}')
  })
  onTestFinished(server.close)
  const flags = ['--api', server.origin, '--cookie', 'sid=s3cret', '--cookie', 'csrf=1']
  await expect(runCommandLine(['check', '--config', fileOf({}), ...flags])).rejects.toThrow('failed')
  expect([...cookies]).toEqual(['sid=s3cret; csrf=1'])
  expect(printed()).not.toContain('s3cret')
})
