import { sampleConfig } from '../config/sample.ts'
import { buildSite } from './build/buildSite.ts'
import { runtimeFromEnvironment } from './build/runtime.ts'
import { isOverBudget, measurePages, sizeTable } from './build/sizes.ts'
import { writeSite } from './build/writeSite.ts'

const runtime = runtimeFromEnvironment()
const files = await buildSite(sampleConfig, { runtime, only: process.env.ONLY?.split(',') })
writeSite(files, process.env.OUT ?? 'dist')

const sizes = measurePages(files)
console.log(sizeTable(sizes))
// Real React alone is larger than the budgets, so they bind the default build only.
if (runtime === 'preact' && sizes.some(isOverBudget)) {
  console.error('\nA screen is over its byte budget.')
  process.exitCode = 1
}
