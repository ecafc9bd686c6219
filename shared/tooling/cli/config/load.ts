import { existsSync, statSync } from 'node:fs'
import { parse } from 'valibot'
import { BLANKS, FACTS, valueAt } from '../../../config/facts.ts'
import { merged } from '../../../config/merged.ts'
import { type Config, type ConfigInput, configSchema } from '../../../config/schema.ts'
import { crossCheck } from './crossChecks.ts'
import { type Layer, readLayers } from './layers.ts'
import type { KeyPath } from './mistake.ts'
import { nearest, refusal } from './refusal.ts'

export interface Lender {
  config: Config
  /** The facts that no file gives, and the blanks that none fills. The sample's stand in for them in `config`. */
  missingFacts: string[]
}

/** The defaults that follow other keys: the brand is the company's name, and the terms are those of the periods. */
function derivedFrom({ company, loan }: ConfigInput): object {
  const own = loan?.products?.flatMap((product) => product.periods ?? loan.periods ?? [])
  const periods = own?.length ? own : loan?.periods
  return {
    brand: { name: company?.name },
    loan: periods && { minDays: Math.min(...periods), maxDays: Math.max(...periods) },
  }
}

function configOf(given: ConfigInput): Config {
  const { extends: _base, api, ...config } = parse(configSchema, merged(derivedFrom(given), given))
  return { ...config, api: { ...api, prefix: api.prefix.replace(/\/$/, '') } }
}

/** A fact of `loan` may be given by every one of its products instead. */
function isGiven(fact: string, given: ConfigInput): boolean {
  const products = given.loan?.products ?? []
  const isInEach = products.length > 0 && products.every((loan) => valueAt({ loan }, fact) !== undefined)
  return isInEach || valueAt(given, fact) !== undefined
}

/** The file whose value is in force, or else the one that comes nearest to the key. */
function layerOf(path: KeyPath, layers: Layer[]): Layer {
  const depthIn = ({ tree }: Layer): number => nearest(path, tree).depth
  return layers.reduce((best, layer) => (depthIn(layer) > depthIn(best) ? layer : best))
}

/**
 * Reads a lender's config, or throws one error that lists each mistake with its file, line, key and fix.
 * `content`, `brand.logo` and a lender's own `api.adapter` come back as absolute paths.
 */
export function loadLender(file: string): Lender {
  if (!existsSync(file)) throw new Error(`There is no ${file}. "hiram init --config ${file}" writes one.`)
  if (statSync(file).isDirectory()) throw new Error(`${file} is a folder. Name the config file itself.`)
  const layers = readLayers(file)
  const given = layers.map(({ settings }): unknown => settings).reduceRight(merged) as ConfigInput
  const config = configOf(given)
  for (const mistake of crossCheck(config)) layerOf(mistake.path, layers).mistakes.push(mistake)
  if (layers.some(({ mistakes }) => mistakes.length)) throw refusal(layers)
  // A lender who has yet to give a fact is asked for all that `init` asks for.
  const needed = FACTS.every((fact) => isGiven(fact, given)) ? layers.flatMap(({ blanks }) => blanks) : BLANKS
  return { config, missingFacts: BLANKS.filter((key) => needed.includes(key) && !isGiven(key, given)) }
}

export function loadConfig(file: string): Config {
  return loadLender(file).config
}
