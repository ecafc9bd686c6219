import { parse } from 'valibot'
import { type Config, configSchema } from './schema.ts'

/** A fictional lender that behaves exactly as specified: every default, with the developer page on. */
export const sampleConfig: Config = parse(configSchema, { devTools: true })
