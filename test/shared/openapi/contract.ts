import Ajv from 'ajv/dist/2020.js'

/** Checks requests and replies against an OpenAPI file, as a tool that knows nothing of Hiram would. */
export function contractOf(file: string) {
  const document = JSON.parse(file)
  const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false, keywords: Object.keys(document) })
  ajv.addSchema(document, 'api')

  function problems(pointer: string[], value: unknown): string[] {
    const validate = ajv.getSchema(`api#/${pointer.map((part) => part.replaceAll('/', '~1')).join('/')}`)
    if (!validate) return [`${pointer.join(' ')} is not in the file`]
    return validate(value)
      ? []
      : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`)
  }

  function requestProblems(address: string, { method, headers, body }: RequestInit): string[] {
    const { pathname, searchParams } = new URL(address, 'http://localhost')
    const operation = document.paths[pathname]?.[method.toLowerCase()]
    if (!operation) return [`${method} ${pathname} is not in the file`]
    const declared = operation.parameters
      .map((one) => (one.$ref ? document.components.parameters[one.$ref.split('/').pop()] : one))
      .map((one) => ({
        ...one,
        key: one.in === 'header' ? `header ${one.name.toLowerCase()}` : `query ${one.name}`,
      }))
    const sent = [
      ...[...searchParams.keys()].map((name) => `query ${name}`),
      ...Object.keys(headers).flatMap((name) => (name === 'content-type' ? [] : `header ${name}`)),
    ]
    const type = headers['content-type'] ?? 'multipart/form-data'
    const form = Object.fromEntries(typeof body === 'string' ? new URLSearchParams(body) : (body ?? []))
    return [
      ...sent
        .filter((key) => !declared.some((one) => one.key === key))
        .map((key) => `${key} is not declared`),
      ...declared
        .filter((one) => one.required && !sent.includes(one.key))
        .map(({ key }) => `${key} is not sent`),
      ...(body ? problems(['paths', pathname, 'post', 'requestBody', 'content', type, 'schema'], form) : []),
    ]
  }

  function replyProblems(method: string, path: string, reply: unknown): string[] {
    const response = ['paths', path, method.toLowerCase(), 'responses', '200']
    return problems([...response, 'content', 'application/json', 'schema'], reply)
  }

  return { document, requestProblems, replyProblems }
}
