import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser'
import type { Config } from '../../../config/schema.ts'
import { crossCheck } from './crossChecks.ts'
import { decodeText } from './decodeText.ts'
import { type KeyPath, keyName, lineAt, type Mistake } from './mistake.ts'
import { parseJsonc } from './syntax.ts'
import { validate } from './validate.ts'

/** Where a key is written, or else the nearest section around it. */
function offsetOf(path: KeyPath, tree: Node | undefined): number {
  if (!tree) return 0
  return findNodeAtLocation(tree, [...path])?.offset ?? offsetOf(path.slice(0, -1), tree)
}

function refusal(file: string, text: string, mistakes: Mistake[], tree?: Node): Error {
  const lines = mistakes
    .map((mistake) => ({ ...mistake, offset: mistake.offset ?? offsetOf(mistake.path, tree) }))
    .sort((a, b) => a.offset - b.offset)
    .map(
      ({ path, message, offset }) =>
        `${file}:${lineAt(text, offset)}: ${`${keyName(path)} ${message}`.trim()}`,
    )
  const count = lines.length === 1 ? '1 mistake' : `${lines.length} mistakes`
  return new Error(`${lines.join('\n')}\n\nThe config has ${count}.`)
}

function readyToUse(config: Config, file: string): Config {
  const { brand, api } = config
  return {
    ...config,
    brand: { ...brand, logo: brand.logo && resolve(dirname(file), brand.logo.replaceAll('\\', '/')) },
    api: { ...api, prefix: api.prefix.replace(/\/$/, '') },
  }
}

/** Reads a lender's config, or throws one error that lists each mistake with its line, key and fix. */
export function loadConfig(file: string): Config {
  if (!existsSync(file)) throw new Error(`There is no ${file}. "hiram init --config ${file}" writes one.`)
  if (statSync(file).isDirectory()) throw new Error(`${file} is a folder. Name the config file itself.`)
  const text = decodeText(readFileSync(file), file)
  const { tree, mistakes: inSyntax } = parseJsonc(text)
  if (!tree) throw refusal(file, text, inSyntax)

  const validated = validate(getNodeValue(tree))
  const config = readyToUse(validated.config, file)
  const mistakes = [...inSyntax, ...validated.mistakes, ...crossCheck(config)]
  if (mistakes.length) throw refusal(file, text, mistakes, tree)
  return config
}
