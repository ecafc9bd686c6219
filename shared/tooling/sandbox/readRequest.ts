import type { SandboxRequest } from './types.ts'

/** Puts a request's address and form in the sandbox's terms. */
export async function readRequest(
  method: string,
  address: string,
  headers: Record<string, string>,
  form: Iterable<[string, string | Blob]>,
): Promise<SandboxRequest> {
  const url = new URL(address, 'http://sandbox')
  const query = Object.fromEntries(url.searchParams)
  const request: SandboxRequest = {
    method,
    path: url.pathname,
    query,
    headers,
    fields: { ...query },
    files: {},
  }
  for (const [name, value] of form) {
    if (typeof value === 'string') request.fields[name] = value
    else request.files[name] = { type: value.type, bytes: new Uint8Array(await value.arrayBuffer()) }
  }
  return request
}
