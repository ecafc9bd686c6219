import { sampleConfig } from '../config/sample.ts'
import { optionsFromEnvironment, runAsProgram } from './cli/program.ts'
import { serveSite } from './cli/serve.ts'

await runAsProgram(() => serveSite(sampleConfig, optionsFromEnvironment()))
