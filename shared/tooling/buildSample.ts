import { sampleConfig } from '../config/sample.ts'
import { isOverBudget } from './build/sizes.ts'
import { buildInto } from './cli/build.ts'
import { optionsFromEnvironment, runAsProgram } from './cli/program.ts'

await runAsProgram(async () => {
  const options = optionsFromEnvironment()
  const sizes = await buildInto(process.env.OUT ?? 'dist', sampleConfig, options)
  // Real React alone is larger than the budgets, so they bind the default build only.
  if (options.runtime === 'preact' && sizes.some(isOverBudget))
    throw new Error('\nA screen is over its byte budget.')
})
