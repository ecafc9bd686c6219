import { isUtf8 } from 'node:buffer'
import { lineAt } from './mistake.ts'

/** A config starts with an ASCII character, so without a byte order mark its zero byte shows UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return 'utf-8'
}

/** Text copied from a web page or a chat brings odd spaces, invisible marks and a code fence with it. */
function withoutPasteMarks(text: string): string {
  return text
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/[^\S\n\t]/g, ' ')
    .replace(/^```\w* *$/gm, '')
}

/** A file's text, with `\n` line ends and composed accents, however an editor saved it. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const encoding = encodingOf(bytes)
  const text = new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\r+\n?/g, '\n')
    .normalize()
  // Windows-1252 and GBK cannot be told apart, and a wrong guess would misspell the lender's legal name.
  const unreadableAt = encoding === 'utf-8' && !isUtf8(bytes) ? text.indexOf('\uFFFD') : text.indexOf('\0')
  if (unreadableAt >= 0)
    throw new Error(`${file}:${lineAt(text, unreadableAt)}: This is not UTF-8 text. Save the file as UTF-8.`)
  return withoutPasteMarks(text)
}
