import type { Call } from '../../api/call.ts'
import type { Decoder } from '../../api/decode.ts'
import { calls } from '../catalog.ts'

/** The default names that a lender's config may replace, read off the calls that the pages make. */

export const DEFAULT_PATHS: string[] = [...new Set([...calls.values()].map(({ path }) => path))]

/** Parameters that pages read from their address, and that no call sends or receives. */
const ADDRESS_ONLY: string[] = []

export function sentFields({ fromAddress, fixed, sends = [], file }: Call): string[] {
  return [...Object.keys({ ...fromAddress, ...fixed }), ...sends, ...(file ? [file] : [])]
}

/** The field names of each object in a reply. */
export function replyObjects({ fields, row }: Decoder<unknown>): string[][] {
  if (row) return replyObjects(row)
  return fields ? [Object.keys(fields), ...Object.values(fields).flatMap(replyObjects)] : []
}

export const DEFAULT_FIELDS: ReadonlySet<string> = new Set([
  ...[...calls.values()].flatMap((call) => [
    ...sentFields(call),
    ...Object.values(call.fromAddress ?? {}),
    ...replyObjects(call.reply).flat(),
  ]),
  ...ADDRESS_ONLY,
])
