import { isKnown, isMissing, type Use } from './compat.ts'

/** Reads the minified CSS that the build writes, in which no rule is nested but in an at-rule. */

const UNITS: [RegExp, string][] = [
  [/\dd(vh|vw|vi|vb|vmin|vmax)\b/, 'viewport_percentage_units_dynamic'],
  [/\ds(vh|vw|vi|vb|vmin|vmax)\b/, 'viewport_percentage_units_small'],
  [/\dl(vh|vw|vi|vb|vmin|vmax)\b/, 'viewport_percentage_units_large'],
  [/\dcq(w|h|i|b|min|max)\b/, 'container_query_length_units'],
]
const FUNCTION_GROUPS = ['', 'color.', 'gradient.', 'image.', 'shape.', 'basic-shape.', 'easing-function.']
const PREFIX = /^-webkit-/

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, first]) => first)
}

function valueFeatures(property: string, value: string): string[] {
  const bare = value.replace(/--[\w-]+|#\w+/g, '')
  return [
    ...matches(bare, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g).flatMap((keyword) => [
      `css.properties.${property}.${keyword}`,
      `css.types.global_keywords.${keyword}`,
    ]),
    ...matches(bare, /([a-z-]+)\(/g).flatMap(
      (name) => FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`).find(isKnown) ?? [],
    ),
    ...matches(bare, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
    ...UNITS.filter(([unit]) => unit.test(bare)).map(([, name]) => `css.types.length.${name}`),
  ]
}

/** What one rule's declarations need. A prefixed twin or an earlier value of the property is a fallback. */
export function declarationFeatures(block: string): string[] {
  const declarations = [...block.matchAll(/([\w-]+):([^;]*)/g)].map(([, property, value]) => ({
    property,
    value,
  }))
  // Old browsers have `gap` in grids alone. A rule counts as a grid's when it says so somewhere.
  const isGrid = /\bgrid\b/.test(block) && !/display: ?(inline-)?flex/.test(block)
  return declarations.flatMap(({ property, value }, index) => {
    const name = property.replace(PREFIX, '')
    const twins = declarations.filter((other) => other.property.replace(PREFIX, '') === name)
    const prefixes = twins.map((twin) => PREFIX.exec(twin.property)?.[0] ?? '')
    if (isMissing(`css.properties.${name}`, prefixes)) return [`css.properties.${name}`]
    if (/^(grid-)?(row-|column-)?gap$/.test(name) && !isGrid) return ['css.properties.gap.flex_context']
    const hasFallback = declarations.slice(0, index).some((earlier) => earlier.property === property)
    return hasFallback ? [] : valueFeatures(name, value).filter((feature) => isMissing(feature))
  })
}

function preludeFeatures(prelude: string): string[] {
  const [, atRule] = /^@([\w-]+)/.exec(prelude) ?? []
  if (atRule) {
    const conditions = matches(prelude, /\((?:min-|max-)?([a-z-]+)/g)
    if (/[<>]/.test(prelude)) conditions.push('range_syntax')
    return [`css.at-rules.${atRule}`, ...conditions.map((name) => `css.at-rules.${atRule}.${name}`)]
  }
  return [
    // A vendor's own pseudo-element is meant for that engine alone.
    ...matches(prelude, /:([a-z][a-z-]*)/g).map((name) => `css.selectors.${name}`),
    ...(/:not\((?:[^()]|\([^()]*\))*?[, >+~]/.test(prelude) ? ['css.selectors.not.selector_list'] : []),
    ...(prelude.includes('&') ? ['css.selectors.nesting'] : []),
  ]
}

/** Each use of a selector, at-rule, property, value or unit that is above the floor. */
export function checkStyles(css: string): Use[] {
  const bare = css.replace(/"[^"]*"|'[^']*'|(?<=url\()[^)]*/g, '')
  const preludes = matches(bare, /([^{};]+)\{/g).flatMap((prelude) =>
    preludeFeatures(prelude)
      .filter((feature) => isMissing(feature))
      .map((feature) => ({ feature, excerpt: prelude })),
  )
  const rules = [...bare.matchAll(/[^{}]*\{([^{}]*)\}/g)].flatMap(([excerpt, block]) =>
    declarationFeatures(block).map((feature) => ({ feature, excerpt })),
  )
  return [...preludes, ...rules]
}
