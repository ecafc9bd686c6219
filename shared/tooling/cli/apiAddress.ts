import { UsageError } from './program.ts'

/** The value of `--api`. It is never echoed, since a wrong one may hold a secret. */
export function apiAddress(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new UsageError('--api takes an http or https address, such as https://api.example.com.')
  const url = new URL(text)
  if (url.search || url.hash || url.username || url.password)
    throw new UsageError("--api takes the server's address alone, with no query, name or password.")
  return url
}

/** What goes before each wire path on that server. An address that ends in the prefix does not get it twice. */
export function folderOn({ pathname }: URL, prefix: string): string {
  const folder = pathname.replace(/\/+$/, '')
  return folder.endsWith(prefix) ? folder.slice(0, folder.length - prefix.length) : folder
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ECONNRESET: 'it closed the connection',
  UND_ERR_SOCKET: 'it closed the connection',
  ENOTFOUND: 'that host name is not known',
  EAI_AGAIN: 'that host name could not be looked up',
}

export function whyNoAnswer(error: Error): string {
  const { code = '', message } = (error.cause ?? error) as NodeJS.ErrnoException
  return CAUSES[code] ?? message.trim()
}
