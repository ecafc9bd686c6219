import { existsSync, writeFileSync } from 'node:fs'
import type { Config } from '../../config/schema.ts'
import { runtimeFromEnvironment } from '../build/runtime.ts'
import { apiAddress } from './apiAddress.ts'
import { UsageError } from './program.ts'

const DEFAULT_CONFIG = 'hiram.config.json'

interface Option {
  /** What the value is called in the help. */
  value: string
  about: string
  required?: true
  repeats?: true
}

/** Each option's values, in the order given. */
export type Given = Partial<Record<string, string[]>>

export interface Command {
  summary: string
  details: string
  options: Record<string, Option>
  run(given: Given): Promise<unknown>
}

const config: Option = {
  value: 'FILE',
  about: `The lender's config. Default: ./${DEFAULT_CONFIG}, or else the sample.`,
}

async function chosenConfig(given: Given): Promise<Config> {
  const { loadConfig } = await import('./config/load.ts')
  const chosen = given.config?.[0] ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined)
  console.log(`Config: ${chosen ?? `the sample, as there is no ${DEFAULT_CONFIG} here`}`)
  return chosen ? loadConfig(chosen) : (await import('../../config/sample.ts')).sampleConfig
}

/** Each command imports its code when it runs, so that the help does not wait for the bundler to load. */
export const commands: Record<string, Command> = {
  init: {
    summary: 'Write a starting config with the recommended Philippine settings.',
    details: 'It never overwrites a file.',
    options: { config: { value: 'FILE', about: `Where to write it. Default: ./${DEFAULT_CONFIG}.` } },
    async run({ config: [file = DEFAULT_CONFIG] = [] }) {
      const { writeStartingConfig } = await import('./init.ts')
      writeStartingConfig(file)
    },
  },
  check: {
    summary: 'Run the launch check. It exits with 1 when it finds an error.',
    details:
      'It looks for placeholder identity, devTools, poor contrast, and settings that collide with\n' +
      'Philippine lending rules or app-store rules. It is not legal advice.',
    options: {
      config,
      api: { value: 'URL', about: 'Also make the read calls on this server, and check each reply.' },
      params: {
        value: 'QUERY',
        about: "Session values and ids for those calls: 'token=…&orderId=…', or a page's link.",
        repeats: true,
      },
      skip: { value: 'PATH', about: 'Leave out a call that your server does not have.', repeats: true },
    },
    async run(given) {
      const { api: [url] = [], params = [], skip = [] } = given
      if (!url && params.length + skip.length) throw new UsageError('--params and --skip need --api URL.')
      const target = url ? { api: apiAddress(url), params, skip } : undefined
      const { launchCheck } = await import('./check/launchCheck.ts')
      await launchCheck(await chosenConfig(given), target)
    },
  },
  serve: {
    summary: "Serve the site on this machine, with the sandbox or the lender's API.",
    details: 'It listens on 127.0.0.1 only. PORT sets the port (default 4173; 0 picks a free one).',
    options: {
      config,
      api: { value: 'URL', about: 'Pass API calls to this server. Its loans and payments are real.' },
    },
    async run(given) {
      const api = given.api?.map(apiAddress)[0]
      const lender = await chosenConfig(given)
      console.log('Building…')
      const { serveSite } = await import('./serve.ts')
      await serveSite(lender, { runtime: runtimeFromEnvironment() }, api)
    },
  },
  build: {
    summary: 'Write the site to a folder, and print its sizes.',
    details: 'It never deletes or overwrites a file that it did not write.',
    options: { config, out: { value: 'DIR', about: 'The folder to write to.', required: true } },
    async run(given) {
      const [folder = ''] = given.out ?? []
      const lender = await chosenConfig(given)
      console.log('Building…')
      const { buildInto, publishingAdvice } = await import('./build.ts')
      await buildInto(folder, lender, { runtime: runtimeFromEnvironment() })
      console.log(`\n${publishingAdvice(folder, lender)}`)
    },
  },
  openapi: {
    summary: "Write the API's OpenAPI file under your own paths and names.",
    details: 'It never overwrites a file.',
    options: { config, out: { value: 'FILE', about: 'The file to write.', required: true } },
    async run(given) {
      const [file = ''] = given.out ?? []
      if (existsSync(file)) throw new Error(`${file} is there already, and was left as it is.`)
      const lender = await chosenConfig(given)
      const { openApiFile } = await import('../openapi/document.ts')
      writeFileSync(file, openApiFile(lender), { flag: 'wx' })
      console.log(`Wrote ${file}.`)
    },
  },
}
