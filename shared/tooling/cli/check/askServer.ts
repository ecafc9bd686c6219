import type { Call } from '../../../api/call.ts'
import { apiPath } from '../../../api/wirePath.ts'
import { QUERY_SESSION, type SessionName } from '../../../config/names.ts'
import type { Config } from '../../../config/schema.ts'
import { encodeQuery, type Query, type QueryValues, withQuery } from '../../../format/query.ts'
import { folderOn } from '../apiAddress.ts'

const TIMEOUT_MS = 60_000

/** A value from `--params`, under the lender's name or the default. The two product ids stand for each other. */
function givenValue(name: string, params: Query, { api }: Config): string | undefined {
  const names = /^product(Id|_id)$/.test(name) ? [name, 'productId', 'product_id'] : [name]
  return names.map((ours) => params[api.fields[ours] ?? ours] || params[ours]).find(Boolean)
}

/** The fields that a page would send, under the lender's names. Those that were not given are undefined. */
export function fieldsFor(
  { path, fixed, fromAddress = {}, sends = [] }: Call,
  params: Query,
  config: Config,
): QueryValues {
  const sources = [...Object.entries(fromAddress), ...sends.map((field) => [field, field] as const)]
  const ours = [
    ...Object.entries({ ...fixed, ...config.api.constants[path] }),
    ...sources.map(([field, name]) => [field, givenValue(name, params, config)] as const),
  ]
  return Object.fromEntries(ours.map(([field, value]) => [config.api.fields[field] ?? field, value]))
}

/** Makes a call as `api/prepare.ts` does in a page, which is bound to one build's config and its own address. */
export function askServer(server: URL, call: Call, params: Query, config: Config): Promise<Response> {
  const session = (names: readonly SessionName[]): [string, string | undefined][] =>
    names.map((ours) => {
      const theirs = config.session[ours] ?? ours
      return [theirs, params[theirs] || params[ours]]
    })
  const headers = new Headers({ 'x-requested-with': 'XMLHttpRequest' })
  for (const [name, value = ''] of session(call.client ? ['swift', 'eyes'] : ['building', 'gather']))
    headers.set(name, value.replace(/[^ -~]+/g, encodeURIComponent))
  const isPost = call.method === 'POST'
  if (isPost) headers.set('content-type', 'application/x-www-form-urlencoded')

  const fields = fieldsFor(call, params, config)
  const address = server.origin + folderOn(server, config.api.prefix) + apiPath(call.path, config.api)
  return fetch(
    withQuery(address, { ...Object.fromEntries(session(QUERY_SESSION)), ...(isPost ? {} : fields) }),
    {
      method: call.method,
      headers,
      body: isPost ? encodeQuery(fields) : undefined,
      // Following one would hand the session to a server that was not named.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    },
  )
}
