import type { Call } from '../api/call.ts'
import { isRecord } from '../api/json.ts'
import { importFolder } from './project.ts'

const exported = (await importFolder('shared/api/calls')).flatMap((module) => Object.entries(module))

/** Every call that the pages make, by its exported name. */
export const calls = new Map(
  exported.filter(([, value]) => isRecord(value) && 'effect' in value) as [string, Call][],
)

export function callAt(defaultPath: string): Call | undefined {
  return [...calls.values()].find(({ path }) => path === defaultPath)
}
