import type { Config } from '../config/schema.ts'

/** Where a call with this default path is on the lender's server. No path gets the prefix twice. */
export function apiPath(defaultPath: string, { prefix, paths }: Config['api']): string {
  const path = paths[defaultPath] ?? defaultPath.replace(/^\/api\//, '/')
  return path.startsWith(`${prefix}/`) ? path : prefix + path
}
