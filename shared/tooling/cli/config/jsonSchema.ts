import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema'
import { FACTS } from '../../../config/facts.ts'
import { configSchema } from '../../../config/schema.ts'

/** What editors read from `docs/config.schema.json`. */
export const configJsonSchema: JsonSchema = { title: 'Hiram config', ...toJsonSchema(configSchema) }

export function keysOf({ properties = {} }: JsonSchema): Map<string, JsonSchema> {
  return new Map(Object.entries(properties) as [string, JsonSchema][])
}

/** Each section and setting by its dotted name, in the schema's order. */
export function allKeys(schema: JsonSchema = configJsonSchema, above = ''): [string, JsonSchema][] {
  return [...keysOf(schema)].flatMap(([key, child]) => [
    [above + key, child],
    ...allKeys(child, `${above}${key}.`),
  ])
}

/** These follow other keys. */
const DERIVED = ['brand.name', 'loan.minDays', 'loan.maxDays']

for (const [key, schema] of allKeys()) {
  if (!FACTS.includes(key) && !DERIVED.includes(key)) continue
  schema.examples = [schema.default ?? null]
  delete schema.default
}
