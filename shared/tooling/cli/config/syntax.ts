import { getLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import { type KeyPath, keyName, lineAt, type Mistake } from './mistake.ts'

const ADVICE: Record<string, string> = {
  CommaExpected: 'A comma is missing',
  ColonExpected: 'A colon is missing after the key',
  ValueExpected: 'A value is missing, or a comma is doubled',
  PropertyNameExpected: 'A key in double quotes is missing',
  CloseBraceExpected: 'A "{" is never closed. Add the missing "}"',
  CloseBracketExpected: 'A "[" is never closed. Add the missing "]"',
  EndOfFileExpected: 'There is more after the closing "}". Remove it, or an extra "}" above it',
  UnexpectedEndOfString: 'A closing double quote is missing',
  UnexpectedEndOfComment: 'A comment is never closed. Add "*/"',
  InvalidEscapeCharacter: 'A backslash must be doubled. In a path, use "/"',
  InvalidUnicode: 'A backslash must be doubled. In a path, use "/"',
  InvalidCharacter: 'Text holds a tab or another control character. Remove it',
}

function adviceFor({ error, offset, length }: ParseError, text: string): string {
  const found = text.slice(offset, offset + Math.min(length, 30))
  const code = printParseErrorCode(error)
  if (code !== 'InvalidSymbol' && ADVICE[code]) return ADVICE[code]
  if (/^['‘’“”]/.test(found)) return `Use straight double quotes (") in place of ${found[0]}`
  if (found.startsWith('#')) return 'Start a comment with //, and put a colour in double quotes'
  if (/^(true|false)$/i.test(found)) return `Write ${found.toLowerCase()} in lower case`
  return `Cannot read ${found}. Keys and text go in double quotes; numbers look like 1000 or 0.5`
}

function isMissingComma({ error }: ParseError): boolean {
  return printParseErrorCode(error) === 'CommaExpected'
}

function syntaxMistake(error: ParseError, text: string): Mistake {
  // The parser notices a missing comma at the next key, which is usually on the next line.
  const offset = isMissingComma(error) ? text.slice(0, error.offset).trimEnd().length - 1 : error.offset
  const near = keyName(getLocation(text, offset).path.filter((key) => key !== ''))
  return { path: [], offset, message: `${adviceFor(error, text)}${near && ` (near ${near})`}.` }
}

function repeatedKeys({ type, children = [] }: Node, path: KeyPath, text: string): Mistake[] {
  if (type === 'array') return children.flatMap((item, index) => repeatedKeys(item, [...path, index], text))
  const firstAt = new Map<string, number>()
  return children.flatMap(({ offset, children: [key, value] = [] }) => {
    const here = [...path, key?.value]
    const first = firstAt.get(key?.value) ?? offset
    firstAt.set(key?.value, first)
    const message = `is already set on line ${lineAt(text, first)}. Keep one of the two.`
    return [
      ...(first === offset ? [] : [{ path: here, offset, message }]),
      ...(value ? repeatedKeys(value, here, text) : []),
    ]
  })
}

/** Reads JSON with comments and trailing commas. There is no tree when the text is too broken to trust one. */
export function parseJsonc(text: string): { tree?: Node; mistakes: Mistake[] } {
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  // The parser steps over a missing comma. After any other error, most of what it reports is an echo.
  const lost = errors.findIndex((error) => !isMissingComma(error))
  const mistakes = (lost < 0 ? errors : errors.slice(0, lost + 1))
    .map((error) => syntaxMistake(error, text))
    .filter((one, index, all) => all.findLastIndex((other) => sameLine(one, other, text)) === index)
  if (lost >= 0) return { mistakes }
  if (tree?.type === 'object') return { tree, mistakes: [...mistakes, ...repeatedKeys(tree, [], text)] }
  const message = 'A config is one JSON object, in { }. "hiram init" writes one to start from.'
  return { mistakes: [{ path: [], offset: 0, message }] }
}

function sameLine(one: Mistake, other: Mistake, text: string): boolean {
  return lineAt(text, one.offset ?? 0) === lineAt(text, other.offset ?? 0)
}
