import { valueAt } from '../../../config/facts.ts'
import { sampleConfig } from '../../../config/sample.ts'
import type { Finding } from '../check/finding.ts'
import { allKeys } from './jsonSchema.ts'

/** What each command says of the facts that a config does not give. */

function adviceOn(key: string): string {
  const meaning = new Map(allKeys()).get(key)?.description
  return `${meaning} The sample's is ${JSON.stringify(valueAt(sampleConfig, key))}.`
}

export function standInNotice(missing: string[]): string {
  return `Using the sample's ${missing.join(', ')}. "hiram build" needs your own.`
}

export function refusalToPublish(missing: string[]): Error {
  const width = Math.max(...missing.map((key) => key.length))
  return new Error(
    [
      'Nothing was built. The site states these facts as yours, and the config does not give them:',
      ...missing.map((key) => `  ${key.padEnd(width)}  ${adviceOn(key)}`),
      'Add your own. If your terms are the specified ones, add "extends": "hiram/specified".',
    ].join('\n'),
  )
}

export function missingFinding(key: string): Finding {
  return {
    level: 'error',
    subject: key,
    problem: 'It is not given.',
    fix: `Add your own. ${adviceOn(key)}`,
  }
}
