import { type ESTree, parseAst } from 'vite'
import { eventFeature, globalFeature, memberFeature, ownedFeature } from './apis.ts'
import { isMissing, type Use } from './compat.ts'
import { declarationFeatures } from './styles.ts'
import { patternFeatures, syntaxFeature } from './syntax.ts'

type Node = ESTree.Node
interface Place {
  node: Node
  parent: Node | undefined
  inFunction: boolean
}

const EXCERPT_MARGIN = 40

function placesIn(program: Node): Place[] {
  const places: Place[] = [{ node: program, parent: undefined, inFunction: false }]
  for (const { node: parent, inFunction } of places) {
    for (const node of Object.values(parent).flat()) {
      if (node?.type)
        places.push({ node, parent, inFunction: inFunction || parent.type.includes('Function') })
    }
  }
  return places
}

/** The minifier writes most strings as templates. */
function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('_')
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined
}

/** The last name in `a`, `a.b`, `a['b']`, `a.b()` or `{ b: c }`. */
function nameOf(node: Node | null | undefined): string {
  if (node?.type === 'Identifier') return node.name
  if (node?.type === 'CallExpression' || node?.type === 'NewExpression') return nameOf(node.callee)
  if (node?.type !== 'MemberExpression' && node?.type !== 'Property') return ''
  const key = node.type === 'Property' ? node.key : node.property
  return node.computed ? (stringOf(key) ?? '') : (stringOf(key) ?? nameOf(key))
}

function isVariable({ node, parent }: Place): boolean {
  const isKey = parent && 'key' in parent && parent.key === node
  const isMember = parent?.type === 'MemberExpression' && parent.property === node
  return !(isKey || isMember) || parent.computed
}

function styleObjectFeatures({ properties }: ESTree.ObjectExpression): string[] {
  const dashed = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase()
  return declarationFeatures(
    properties.map((one) => `${dashed(nameOf(one))}:${stringOf(one.value) ?? 0}`).join(';'),
  )
}

function jsxFeatures(tag: string, { properties }: ESTree.ObjectExpression): (string | undefined)[] {
  const propFeatures = properties.flatMap((prop) => {
    const name = nameOf(prop)
    if (name === 'style' && prop.value.type === 'ObjectExpression') return styleObjectFeatures(prop.value)
    return /^on[A-Z]/.test(name) ? eventFeature(name.slice(2)) : []
  })
  return [`html.elements.${tag}`, ...propFeatures]
}

function apiFeatures(place: Place, ownKeys: Set<string>): (string | undefined)[] {
  const { node, parent } = place
  const name = nameOf(node)
  switch (node.type) {
    case 'Identifier':
      // Minified locals have a letter or two, and so has no API.
      return isVariable(place) && name.length > 2 ? [globalFeature(name)] : []
    case 'MemberExpression': {
      const isCalled = parent?.type === 'CallExpression' && parent.callee === node
      const owned = ownedFeature(nameOf(node.object), name)
      return [owned ?? (isCalled || !ownKeys.has(name) ? memberFeature(name, isCalled) : undefined)]
    }
    case 'VariableDeclarator':
      if (node.id.type !== 'ObjectPattern') return []
      return node.id.properties.map((one) => ownedFeature(nameOf(node.init), nameOf(one)))
    case 'CallExpression':
    case 'NewExpression': {
      const [first = '', second = ''] = node.arguments.map(stringOf)
      if (name === 'RegExp') return patternFeatures(first, second)
      if (name === 'createElement') return [`html.elements.${first}`]
      if (name === 'addEventListener') return [eventFeature(first)]
      return first && node.arguments[1]?.type === 'ObjectExpression'
        ? jsxFeatures(first, node.arguments[1])
        : []
    }
    case 'Literal':
      return 'regex' in node ? patternFeatures(node.regex.pattern, node.regex.flags) : []
    default:
      return []
  }
}

/** Each use of syntax, a pattern feature or an API that is above the floor. */
export function checkScript(code: string): Use[] {
  const places = placesIn(parseAst(code))
  const ownKeys = new Set(
    places.filter(({ parent }) => parent?.type === 'ObjectExpression').map(({ node }) => nameOf(node)),
  )
  return places.flatMap((place) => {
    const { start, end } = place.node
    const syntax = syntaxFeature(place.node, place.inFunction)
    return [syntax && `javascript.${syntax}`, ...apiFeatures(place, ownKeys)]
      .filter((feature) => feature && isMissing(feature))
      .map((feature) => ({
        feature,
        excerpt: code.slice(Math.max(0, start - EXCERPT_MARGIN), end + EXCERPT_MARGIN),
      }))
  })
}
