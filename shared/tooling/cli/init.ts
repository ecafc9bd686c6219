import { lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { parse } from 'valibot'
import { BLANKS } from '../../config/facts.ts'
import { merged } from '../../config/merged.ts'
import { configSchema } from '../../config/schema.ts'
import { PROJECT_ROOT } from '../project.ts'

const blankAt = (key: string): unknown =>
  key.split('.').reduceRight<unknown>((inner, name) => ({ [name]: inner }), null)

/** The shortest and longest term are left to follow `loan.periods`. */
const loan = { minDays: undefined, maxDays: undefined }

/** Every setting at its default, and a null for each that the lender must fill in. */
export const startingConfig = [parse(configSchema, {}), { loan }, ...BLANKS.map(blankAt)].reduce(
  merged,
) as object

const LIST_OF_NUMBERS = /\[[\d\s,]+\]/g

export function writeStartingConfig(file: string): void {
  if (lstatSync(file, { throwIfNoEntry: false }))
    throw new Error(`${file} is there already, and was left as it is. Name a new file with --config.`)
  const $schema = relative(dirname(file), join(PROJECT_ROOT, 'docs/config.schema.json')).replaceAll(sep, '/')
  const text = JSON.stringify({ $schema, ...startingConfig }, null, 2).replace(LIST_OF_NUMBERS, (list) =>
    list.replace(/\s/g, '').replaceAll(',', ', '),
  )
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${text}\n`, { flag: 'wx' })
  console.log(
    `Wrote ${file}. Replace each null with your own name, company, origin, interest, periods, late charges and waiting times.\n` +
      'Add your logo and your app, and switch on the features that your server has. Then run:\n' +
      `  npx hiram dev --config ${file}\n  npx hiram check --config ${file}`,
  )
}
