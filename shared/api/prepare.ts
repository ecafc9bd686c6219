import { QUERY_SESSION } from '../config/names.ts'
import { api } from '../config/settings.ts'
import { encodeQuery, type QueryValues, withQuery } from '../format/query.ts'
import { param, sessionValues } from '../platform/address.ts'
import type { Endpoint } from './call.ts'
import { apiPath } from './wirePath.ts'

export interface Prepared {
  url: string
  method: 'GET' | 'POST'
  headers: Record<string, string>
  body: string | FormData | undefined
}

/** A call's fields under the lender's names. `verbatim` fields were named by the server and keep their names. */
export function wireFields(endpoint: Endpoint, payload?: QueryValues, verbatim?: QueryValues): QueryValues {
  const ours: QueryValues = { ...endpoint.fixed, ...api.constants[endpoint.path] }
  for (const [field, name] of Object.entries(endpoint.fromAddress ?? {})) ours[field] = param(name)
  const theirs: QueryValues = { ...verbatim }
  for (const [field, value] of Object.entries({ ...ours, ...payload }))
    theirs[api.fields[field] ?? field] = value
  return theirs
}

export function prepare(endpoint: Endpoint, fields: QueryValues = wireFields(endpoint)): Prepared {
  const { method } = endpoint
  const isPost = method === 'POST'
  const headers: Record<string, string> = { 'x-requested-with': 'XMLHttpRequest' }
  const custom = sessionValues(endpoint.client ? ['swift', 'eyes'] : ['building', 'gather'], '')
  // fetch throws on a header value that is not plain ASCII.
  for (const name in custom) headers[name] = String(custom[name]).replace(/[^ -~]+/g, encodeURIComponent)
  if (isPost) headers['content-type'] = 'application/x-www-form-urlencoded'
  const query = { ...sessionValues(QUERY_SESSION), ...(isPost ? {} : fields) }
  return {
    url: withQuery(apiPath(endpoint.path, api), query),
    method,
    headers,
    body: isPost ? encodeQuery(fields) : undefined,
  }
}
