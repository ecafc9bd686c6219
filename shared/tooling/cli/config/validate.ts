import type { JsonSchema } from '@valibot/to-json-schema'
import { type BaseIssue, safeParse } from 'valibot'
import { isRecord } from '../../../api/json.ts'
import { BLANKS, valueAt } from '../../../config/facts.ts'
import { type ConfigInput, configSchema } from '../../../config/schema.ts'
import { closest, didYouMean } from '../suggest.ts'
import { allKeys, configJsonSchema, keysOf } from './jsonSchema.ts'
import type { KeyPath, Mistake } from './mistake.ts'

function shown(value: unknown): string {
  const text = JSON.stringify(value)
  return text.length > 60 ? `${text.slice(0, 59)}…` : text
}

function adviceForUnknown(key: string, siblings: string[]): string {
  const everywhere = allKeys().map(([name]) => name)
  if (key.includes('.') && everywhere.includes(key)) return 'Write each part as an object inside the last.'
  const lastPart = (name: string): string => name.replace(/.*\./, '')
  const homes = (part?: string): string[] => everywhere.filter((name) => lastPart(name) === part)
  const sibling = didYouMean(key, siblings)
  if (sibling && !homes(key).length) return sibling
  const elsewhere = homes(closest(key, everywhere.map(lastPart))).map((name) => `"${name}"`)
  return elsewhere.length
    ? `Did you mean ${elsewhere.join(' or ')}?`
    : `The keys here are ${siblings.filter((name) => name !== '$schema').join(', ')}.`
}

/** valibot stops at an object's first unknown key and takes a list for an object, so the shape is ours to check. */
function shapeMistakes(value: unknown, schema: JsonSchema, path: KeyPath): Mistake[] {
  if (schema.type === 'array' && Array.isArray(value))
    return value.flatMap((item, index) => shapeMistakes(item, schema.items as JsonSchema, [...path, index]))
  if (schema.type !== 'object') return []
  if (!isRecord(value)) return [{ path, message: `is ${shown(value)}. Use an object in { }.` }]
  const known = keysOf(schema)
  if (!known.size) return []
  return Object.entries(value).flatMap(([key, child]) => {
    const childSchema = known.get(key)
    if (childSchema) return shapeMistakes(child, childSchema, [...path, key])
    return [
      { path: [...path, key], message: `is not a setting. ${adviceForUnknown(key, [...known.keys()])}` },
    ]
  })
}

function valueMistake({ path, input, message }: BaseIssue<unknown>): Mistake {
  const keys = path?.map(({ key }) => key as string | number) ?? []
  if (input === undefined) return { path: keys, message: 'is missing. Add it.' }
  const found = path?.at(-1)?.origin === 'key' ? 'is not a usable key' : `is ${shown(input)}`
  const orOmit = input === null ? ', or leave the key out' : ''
  return { path: keys, message: `${found}. ${message[0]?.toUpperCase()}${message.slice(1)}${orOmit}.` }
}

function isWithin(path: KeyPath, outer: KeyPath): boolean {
  return outer.every((key, index) => path[index] === key)
}

/** The value without its invalid settings. If one entry of a list is invalid, the whole list is removed. */
function without(value: unknown, faulty: KeyPath[]): unknown {
  if (!isRecord(value)) return value
  const kept = Object.entries(value).flatMap(([key, child]) => {
    const inside = faulty.filter(([first]) => first === key).map((path) => path.slice(1))
    return inside.some(([next]) => typeof next !== 'string') ? [] : [[key, without(child, inside)]]
  })
  return Object.fromEntries(kept)
}

export interface Validated {
  /** Without the keys that are wrong or blank, so that checking can go on. */
  settings: ConfigInput
  mistakes: Mistake[]
  /** The keys that are still null, as `hiram init` wrote them. */
  blanks: string[]
}

export function validate(written: unknown): Validated {
  const blanks = BLANKS.filter((key) => valueAt(written, key) === null)
  const value = without(
    written,
    blanks.map((key) => key.split('.')),
  )
  const mistakes = shapeMistakes(value, configJsonSchema, [])
  for (const mistake of safeParse(configSchema, value).issues?.map(valueMistake) ?? [])
    if (!mistakes.some(({ path }) => isWithin(mistake.path, path))) mistakes.push(mistake)
  const faulty = mistakes.map(({ path }) => path)
  return { settings: without(value, faulty) as ConfigInput, mistakes, blanks }
}
