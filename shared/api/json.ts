const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Parses JSON with each number kept as its own text, so long ids and amounts stay exactly as sent. */
export function parseKeepingDigits(text: string): unknown {
  JSON.parse(text) // refuses broken JSON before the pattern, which assumes closed strings, runs
  return JSON.parse(
    text.replace(STRING_OR_NUMBER, (token, number?: string) => (number ? `"${number}"` : token)),
  )
}

/** Gives each object in a reply our names for its fields. `aliases` maps ours to the lender's. */
export function toOurNames(value: unknown, aliases: Record<string, string>): unknown {
  const pairs = Object.entries(aliases)
  const rename = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(rename)
    if (!isRecord(node)) return node
    const theirs: Record<string, unknown> = Object.create(null)
    for (const key of Object.keys(node)) theirs[key] = rename(node[key])
    const ours = { ...theirs }
    for (const [ourName, theirName] of pairs) {
      if (theirName in theirs) ours[ourName] = theirs[theirName]
      else delete ours[ourName]
    }
    return ours
  }
  return pairs.length ? rename(value) : value
}
