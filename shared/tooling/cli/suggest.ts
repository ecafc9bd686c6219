/** Edits between two words, where swapping neighbours counts as one. */
function distance(one: string, other: string): number {
  const rows = [Array.from({ length: other.length + 1 }, (_, column) => column)]
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity
  for (let row = 1; row <= one.length; row++) {
    const cells = [row]
    rows.push(cells)
    for (let column = 1; column <= other.length; column++) {
      const isSwap = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1]
      cells[column] = Math.min(
        at(row - 1, column) + 1,
        at(row, column - 1) + 1,
        at(row - 1, column - 1) + Number(one[row - 1] !== other[column - 1]),
        isSwap ? at(row - 2, column - 2) + 1 : Infinity,
      )
    }
  }
  return at(one.length, other.length)
}

function bare(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '')
}

/** The known word that was most likely meant: a near spelling, or else one that is longer or shorter. */
export function closest(typed: string, known: Iterable<string>): string | undefined {
  const word = bare(typed)
  const ranked = [...known]
    .map((candidate) => ({ candidate, bared: bare(candidate), edits: distance(word, bare(candidate)) }))
    .sort((a, b) => a.edits - b.edits)
  const near = ranked.find(({ edits }) => edits <= Math.min(3, Math.max(1, word.length / 3)))
  const partial = ranked.find(
    ({ bared }) => Math.min(bared.length, word.length) >= 4 && (bared.includes(word) || word.includes(bared)),
  )
  return (near ?? partial)?.candidate
}

export function didYouMean(typed: string, known: Iterable<string>): string | undefined {
  const meant = closest(typed, known)
  return meant && `Did you mean "${meant}"?`
}
