export type KeyPath = (string | number)[]

/** Something in a config that stops the build. */
export interface Mistake {
  path: KeyPath
  /** What is wrong and how to mend it. It continues a sentence that the key begins. */
  message: string
  /** Where in the text, when the path does not tell. */
  offset?: number
}

/** `loan.late.tiers[0].fromDay`, or `api.paths["/v3/contract/contract"]`. */
export function keyName(path: KeyPath): string {
  return path
    .map((key) => (/^[A-Za-z_$][\w$]*$/.test(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`))
    .join('')
    .replace(/^\./, '')
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length
}
