import type { Config } from '../config/schema.ts'
import type { Call } from './call.ts'
import { isRecord, parseKeepingDigits, toOurNames } from './json.ts'

export interface Envelope {
  verdict: 'success' | 'refused' | 'signedOut' | 'server' | 'unreadable'
  code: string
  message: string
  /** The body under our field names, not yet decoded. */
  body?: unknown
}

function parse(text: string): Record<string, unknown> {
  try {
    const parsed = parseKeepingDigits(text.trim())
    return isRecord(parsed) ? parsed : {}
  } catch {
    return {}
  }
}

export function openEnvelope(
  status: number,
  text: string,
  bodyIn: Call['bodyIn'],
  api: Config['api'],
): Envelope {
  const top = parse(text)
  const read = (name: keyof typeof api.envelope): unknown => top[api.envelope[name] ?? name]
  const word = (name: 'code' | 'message' | 'success'): string => {
    const value = read(name) ?? ''
    return typeof value === 'object' ? '' : String(value)
  }
  const [code, message, success] = [word('code'), word('message'), word('success')]
  const said = { code, message }
  const [saysYes, saysNo] = [/^(true|1)$/.test(success), /^(false|0)$/.test(success)]
  const isSuccess = code ? /^00?$/.test(code) && !saysNo : saysYes

  if (status === 401 || api.signedOutCodes.includes(code)) return { verdict: 'signedOut', ...said }
  if (status >= 500 || (status >= 300 && (isSuccess || !(code || saysNo))))
    return { verdict: 'server', ...said }
  if (!isSuccess) return { verdict: code || saysNo ? 'refused' : 'unreadable', ...said }

  const data = (bodyIn === 'attach' ? read('attach') : undefined) ?? read('data')
  const body = bodyIn === 'dataOrTop' ? { ...top, ...(isRecord(data) ? data : {}) } : data
  return { verdict: 'success', ...said, body: toOurNames(body, api.fields) }
}
