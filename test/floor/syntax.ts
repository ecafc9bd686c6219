import type { ESTree } from 'vite'

const OPERATORS = {
  '??': 'nullish_coalescing',
  '??=': 'nullish_coalescing_assignment',
  '||=': 'logical_or_assignment',
  '&&=': 'logical_and_assignment',
}

const PATTERN_PARTS = {
  lookbehind_assertion: /\(\?<[=!]/,
  modifier: /\(\?[ims-]+:/,
}
const PATTERN_FLAGS = { d: 'hasIndices', v: 'unicodeSets' }

export function patternFeatures(pattern: string, flags: string): string[] {
  const bare = pattern.replace(/\\.|\[(\\.|[^\]])*\]/g, '_')
  return [
    ...Object.entries(PATTERN_PARTS)
      .filter(([, part]) => part.test(bare))
      .map(([name]) => `javascript.regular_expressions.${name}`),
    ...[...flags].flatMap((flag) =>
      flag in PATTERN_FLAGS ? `javascript.builtins.RegExp.${PATTERN_FLAGS[flag]}` : [],
    ),
  ]
}

/** Both browsers parse ES2019, `import()` and `import.meta`. This names each later piece of syntax. */
export function syntaxFeature(node: ESTree.Node, inFunction: boolean): string | false | undefined {
  switch (node.type) {
    case 'ChainExpression':
      return 'operators.optional_chaining'
    case 'LogicalExpression':
    case 'AssignmentExpression':
      return node.operator in OPERATORS && `operators.${OPERATORS[node.operator]}`
    case 'AwaitExpression':
      return !inFunction && 'operators.await.top_level'
    case 'ForOfStatement':
      return node.await && !inFunction && 'operators.await.top_level'
    case 'PropertyDefinition':
      return 'classes.public_class_fields'
    case 'PrivateIdentifier':
      return 'classes.private_class_fields'
    case 'StaticBlock':
      return 'classes.static.initialization_blocks'
    case 'VariableDeclaration':
      return node.kind.endsWith('using') && 'statements.using'
    case 'ExportAllDeclaration':
      return node.exported !== null && 'statements.export.namespace'
    case 'ImportSpecifier':
      return (
        node.imported.type === 'Literal' && 'statements.import.arbitrary_module_namespace_identifier_names'
      )
    case 'ImportAttribute':
      return 'statements.import.import_attributes'
    case 'ImportExpression':
      return node.options !== null && 'operators.import.options_parameter'
    case 'Literal':
      if ('bigint' in node) return 'builtins.BigInt'
      return typeof node.value === 'number' && node.raw?.includes('_') && 'grammar.numeric_separators'
    default:
      return undefined
  }
}
