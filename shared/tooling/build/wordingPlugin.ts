import { type ESTree, type Plugin, parseAst, Visitor } from 'vite'
import type { Language } from '../../config/language.ts'

function propertiesOf(node: ESTree.Node | undefined): ESTree.ObjectProperty[] {
  if (node?.type !== 'ObjectExpression' || node.properties.some(({ type }) => type !== 'Property')) {
    throw new Error('wording() takes an object literal of object literals, with no spread.')
  }
  return node.properties as ESTree.ObjectProperty[]
}

/** Rewrites each `wording({ key: { en, fil } })` in JavaScript source to `{ key }` in one language. */
function keepOneLanguage(code: string, language: Language): string {
  const source = ({ start, end }: ESTree.Span): string => code.slice(start, end)
  const edits: { span: ESTree.Span; code: string }[] = []
  new Visitor({
    CallExpression(call) {
      if (source(call.callee) !== 'wording') return
      const entries = propertiesOf(call.arguments[0]).map(({ key, value }) => {
        const inLanguage = (name: string): ESTree.ObjectProperty | undefined =>
          propertiesOf(value).find((property) => source(property.key) === name)
        const chosen = inLanguage(language) ?? inLanguage('en')
        if (!chosen) throw new Error(`The wording "${source(key)}" has no English.`)
        return `${source(key)}: ${source(chosen.value)}`
      })
      edits.push({ span: call, code: `({ ${entries.join(', ')} })` })
    },
  }).visit(parseAst(code))
  return edits.reduceRight(
    (result, edit) => result.slice(0, edit.span.start) + edit.code + result.slice(edit.span.end),
    code,
  )
}

export function wordingPlugin(language: Language): Plugin {
  return {
    name: 'hiram:wording',
    transform: {
      filter: { id: /\.tsx?(\?|$)/, code: 'wording(' },
      handler: (code) => ({ code: keepOneLanguage(code, language), map: null }),
    },
  }
}
