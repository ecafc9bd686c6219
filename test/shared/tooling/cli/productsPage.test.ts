import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FACTS } from '../../../../shared/config/facts.ts'
import { productsOf } from '../../../../shared/config/products.ts'
import { formatRate } from '../../../../shared/lib/effectiveRate.ts'
import { formatMoney } from '../../../../shared/lib/money.ts'
import { price } from '../../../../shared/lib/price.ts'
import { loadLender } from '../../../../shared/tooling/cli/config/load.ts'
import { scratchFolder } from '../../../support/scratch.ts'

const page = readFileSync('docs/products.md', 'utf8')
const examples = [...page.matchAll(/```json\n(\{\s+"loan".*?)```/gs)].map(([, json]) => json)

function load(json: string) {
  return loadLender(join(scratchFolder({ 'hiram.config.json': json }), 'hiram.config.json'))
}

test('the manual has a config that loads for each kind of product', () => {
  const kinds = examples.flatMap((json) => productsOf(load(json).config.loan).map(({ every }) => every))
  expect(new Set(kinds)).toEqual(new Set(['week', '2weeks', 'payday', 'month', 'once']))
})

test("the figures under the manual's first config are its own", () => {
  const { received, total, rate } = price(load(examples[0]).config.loan, {
    principal: 1_000_000,
    days: 56,
    start: 0,
  })
  for (const figure of [formatMoney(received), formatMoney(total), formatRate(rate.monthly)])
    expect(page).toContain(figure)
})

test('periods that every product gives are not missing, and set the shortest and longest term', () => {
  const { config, missingFacts } = load(examples.at(-1))
  expect(missingFacts.filter((fact) => fact.startsWith('loan.') && FACTS.includes(fact))).toEqual([])
  expect(config.loan).toMatchObject({ minDays: 56, maxDays: 84 })
})
