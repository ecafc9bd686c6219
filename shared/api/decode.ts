import * as v from 'valibot'
import { type Amount, type Currency, parseMoney } from '../format/money.ts'
import { param } from '../platform/address.ts'
import { isRecord } from './json.ts'

/**
 * The parts that reply schemas are made of. Numbers reach them as text (see `parseKeepingDigits`).
 * A part with a fallback may be missing, null or misshapen; any other makes the reply unreadable.
 */

type Decoder<Data> = v.GenericSchema<unknown, Data>
type Shape<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>

/* @__NO_SIDE_EFFECTS__ */
export function mapped<From, To>(schema: Decoder<From>, convert: (value: From) => To): Decoder<To> {
  return v.pipe(schema, v.transform(convert))
}

/* @__NO_SIDE_EFFECTS__ */
export function maybe<Data>(schema: Decoder<Data>): Decoder<Data | undefined> {
  return v.fallback(schema as Decoder<Data | undefined>, () => undefined)
}

/** An object. `[]`, which PHP sends for an empty one, is not. */
/* @__NO_SIDE_EFFECTS__ */
export function shape<Entries extends v.ObjectEntries>(entries: Entries): Decoder<Shape<Entries>> {
  return v.pipe(v.custom<never>(isRecord), v.object(entries) as never) as Decoder<Shape<Entries>>
}

/** An object whose fields are then given their domain names. */
/* @__NO_SIDE_EFFECTS__ */
export function record<Entries extends v.ObjectEntries, Data>(
  entries: Entries,
  rename: (wire: Shape<Entries>) => Data,
): Decoder<Data> {
  return mapped(shape(entries), rename)
}

/** A list of the rows that can be read. Where a lost row would change a sum, decode rows that cannot fail. */
/* @__NO_SIDE_EFFECTS__ */
export function list<Row>(row: Decoder<Row>): Decoder<Row[]> {
  const rows = mapped(v.array(maybe(row)), (read) => read.filter((one): one is Row => one !== undefined))
  return v.fallback(rows, () => [])
}

/** Text or a number that must be there: an id, a status, a link. */
export const required: Decoder<string> = v.pipe(v.string(), v.check((value) => value.trim() !== ''))

/** Text or a number; empty when absent. */
export const text: Decoder<string> = v.fallback(v.string(), '')

/** Set by 1, "1" or true. */
export const flag: Decoder<boolean> = v.fallback(
  mapped(v.unknown(), (value) => value === true || value === '1' || value === 'true'),
  false,
)

export const amount: Decoder<Amount> = v.pipe(
  v.string(),
  v.check((raw) => parseMoney(raw) !== undefined),
  v.transform((raw) => ({ raw, centavos: parseMoney(raw) as number })),
)

/** For a reply whose body is not read. */
export const ignored: Decoder<unknown> = v.unknown()

export interface DetailRow {
  label: string
  value: string
}

export const detailRows: Decoder<DetailRow[]> = /* @__PURE__ */ list(
  /* @__PURE__ */ record({ text: required, value: text }, (row) => ({ label: row.text, value: row.value })),
)

/** The sign for a reply's `isRupee` flag, which the address can set too. */
export function currencyOf(isRupee: boolean): Currency {
  return isRupee || param('isRupee') === '1' ? '₹' : '₱'
}
