import { readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { getNodeValue, type Node } from 'jsonc-parser'
import { SHIPPED_ADAPTERS } from '../../../config/names.ts'
import type { ConfigInput } from '../../../config/schema.ts'
import { PROJECT_ROOT } from '../../project.ts'
import { decodeText } from './decodeText.ts'
import { missingPath } from './missingPath.ts'
import { refusal, type Source } from './refusal.ts'
import { parseJsonc } from './syntax.ts'
import { type Validated, validate } from './validate.ts'

const MOST_BYTES = 200_000
const MOST_VALUES = 2000
const SHIPPED_BASES = new Map([['hiram/specified', join(PROJECT_ROOT, 'shared/config/specified.json')]])

/** One file of a config, with those of its settings that are valid. */
export type Layer = Source & Validated

function besideFile(file: string, path: string): string {
  const slashed = path.replaceAll('\\', '/')
  return isAbsolute(slashed) ? slashed : join(dirname(file), slashed)
}

/** A path is relative to the file that names it, so it must be resolved before the files are merged. */
function withAbsolutePaths(settings: ConfigInput, file: string): ConfigInput {
  const { content, brand, api } = settings
  const absolute = (path: string): string => resolve(besideFile(file, path))
  return {
    ...settings,
    ...(content && { content: absolute(content) }),
    ...(brand?.logo && { brand: { ...brand, logo: absolute(brand.logo) } }),
    ...(api?.adapter &&
      !SHIPPED_ADAPTERS.includes(api.adapter) && { api: { ...api, adapter: absolute(api.adapter) } }),
  }
}

function valuesIn({ type, children = [] }: Node): number {
  if (type === 'property') return valuesIn(children[1] as Node)
  return children.reduce((count, child) => count + valuesIn(child), 1)
}

function tooBig(file: string, limit: string): Error {
  return new Error(`${file} is over ${limit}, the limit for a config. Is it the right file?`)
}

function readLayer(file: string): Layer {
  if (statSync(file).size > MOST_BYTES) throw tooBig(file, `${MOST_BYTES / 1000} KB`)
  const text = decodeText(readFileSync(file), file)
  const { tree, mistakes: inSyntax } = parseJsonc(text)
  if (!tree) throw refusal([{ file, text, mistakes: inSyntax }])
  if (valuesIn(tree) > MOST_VALUES) throw tooBig(file, `${MOST_VALUES} values`)
  const { settings, mistakes, blanks } = validate(getNodeValue(tree))
  return {
    file,
    text,
    tree,
    settings: withAbsolutePaths(settings, file),
    mistakes: [...inSyntax, ...mistakes],
    blanks,
  }
}

function loopThrough(base: string, layers: Layer[]): string | undefined {
  const start = layers.findIndex(({ file }) => realpathSync(file) === realpathSync(base))
  if (start < 0) return undefined
  const loop = [...layers.slice(start).map(({ file }) => file), base].join(' → ')
  return `makes a loop: ${loop}. Remove it from the base.`
}

/** A config file, then the one that it extends, and so on. */
export function readLayers(file: string, above: Layer[] = []): Layer[] {
  const layer = readLayer(file)
  const layers = [...above, layer]
  if (!layer.settings.extends) return layers
  const base = SHIPPED_BASES.get(layer.settings.extends) ?? besideFile(file, layer.settings.extends)
  const message = missingPath(base, 'file') ?? loopThrough(base, layers)
  if (!message) return readLayers(base, layers)
  layer.mistakes.push({ path: ['extends'], message })
  throw refusal(layers)
}
