import { readFileSync } from 'node:fs'
import type { JsonSchema } from '@valibot/to-json-schema'
import { Ajv } from 'ajv'
import { parse } from 'valibot'
import { expect, test } from 'vitest'
import { BLANKS, FACTS, valueAt } from '../../../../shared/config/facts.ts'
import { specifiedWith } from '../../../../shared/config/sample.ts'
import { configSchema } from '../../../../shared/config/schema.ts'
import { effectiveRateRuleOn, RULES } from '../../../../shared/tooling/cli/check/rules.ts'
import { hiramProgram, usageOf } from '../../../../shared/tooling/cli/commandLine.ts'
import { allKeys, configJsonSchema, keysOf } from '../../../../shared/tooling/cli/config/jsonSchema.ts'
import { loadConfig } from '../../../../shared/tooling/cli/config/load.ts'
import { startingConfig } from '../../../../shared/tooling/cli/init.ts'
import { withIdentity } from '../../../support/identity.ts'
import { scratchFolder } from '../../../support/scratch.ts'

/** `npx vitest run cli/docs -u` writes the generated parts again. */

const configPage = readFileSync('docs/config.md', 'utf8')
const cliPage = readFileSync('docs/cli.md', 'utf8')

const code = (value: unknown) => `\`${value}\``
const shown = (value: unknown) => code(JSON.stringify(value ?? '').replace(/,(?=["{\d])/g, ', '))

/** A map of renames is one setting, though the schema lists its keys. */
const isSection = (schema: JsonSchema) => [...keysOf(schema).values()].some(({ description }) => description)

function rowOf([key, schema]: [string, JsonSchema]): string {
  const [byDefault, asSpecified] = [parse(configSchema, {}), specifiedWith()].map((config) =>
    shown(valueAt(config, key)),
  )
  const notes = [
    schema.description,
    keysOf(schema).size ? `Keys: ${[...keysOf(schema).keys()].map(code).join(', ')}.` : '',
    schema.maximum ? `From ${schema.minimum} to ${schema.maximum.toLocaleString('en')}.` : '',
    BLANKS.includes(key) && !FACTS.includes(key) ? '`init` leaves it for you to fill in.' : '',
    asSpecified === byDefault && !schema.examples ? '' : `Specified: ${asSpecified}.`,
  ]
  const unset = FACTS.includes(key)
    ? '**Required**'
    : key === 'brand.name'
      ? '`company.name`'
      : 'From the periods'
  return `| ${code(key)} | ${schema.examples ? unset : byDefault} | ${notes.filter(Boolean).join(' ')} |`
}

function keyTables(): string {
  const settings = allKeys().filter(([, schema]) => schema.description && !isSection(schema))
  const sections = allKeys().filter(([, schema]) => isSection(schema))
  const table = (section: string) => {
    const rows = settings.filter(([key]) => key.replace(/\.?\w+$/, '') === section).map(rowOf)
    return ['| Key | Default | Meaning |', '|---|---|---|', ...rows].join('\n')
  }
  return [
    table(''),
    ...sections.map(([key, { description }]) => `### ${key}\n\n${description}\n\n${table(key)}`),
  ].join('\n\n')
}

test("the editors' JSON Schema is the one that the loader uses", async () => {
  await expect(`${JSON.stringify(configJsonSchema, null, 2)}\n`).toMatchFileSnapshot(
    '../../../../docs/config.schema.json',
  )
})

test('a JSON Schema validator takes the starting config once it is filled in, and refuses a wrong key or value', () => {
  const isValid = new Ajv().compile(configJsonSchema)
  const configs = [
    withIdentity(startingConfig),
    {},
    { brand: { colours: {} } },
    { brand: { colors: { primary: 'blue' } } },
  ]
  expect(configs.map((config) => isValid(config))).toEqual([true, true, false, false])
})

test('the config page lists every key with its default', async () => {
  const page = configPage.replace(/(?<=<!-- Generated[^>]*-->\n).*/s, () => `\n${keyTables()}\n`)
  await expect(page).toMatchFileSnapshot('../../../../docs/config.md')
})

test("the config page's example loads", () => {
  const example = /```jsonc\n(.*?)```/s.exec(configPage)?.[1] ?? ''
  const folder = scratchFolder({ 'a.json': example, 'logo.svg': '<svg/>' })
  expect(loadConfig(`${folder}/a.json`).api.prefix).toBe('/gateway')
})

test('the command page gives each command as the help does, and each rule as the check does', () => {
  for (const command of hiramProgram().commands) expect(cliPage).toContain(usageOf(command))
  for (const { asks, source, date } of [...Object.values(RULES), effectiveRateRuleOn('9999')])
    expect(cliPage.split('\n').find((row) => row.toLowerCase().includes(asks.toLowerCase()))).toMatch(
      new RegExp(`${source}.*${date}`),
    )
})

test('the package holds the manual, and admits the versions of Node that Vite does', () => {
  const [ours, vite] = ['.', 'node_modules/vite'].map((folder) =>
    JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')),
  )
  const linked = [...readFileSync('README.md', 'utf8').matchAll(/\]\((?!http|#)([^/)]+)/g)].map(
    ([, top]) => top,
  )
  expect(ours.files).toEqual(expect.arrayContaining(linked))
  expect(ours.engines).toEqual(vite.engines)
})
