const QUIET_ZONE = 4

/** A real QR code that reads "SANDBOX ONLY", so a wallet app that scans it pays nobody. */
const MODULES = `
#######..#.##.#######
#.....#.##.#..#.....#
#.###.#.##..#.#.###.#
#.###.#..#.#..#.###.#
#.###.#.#...#.#.###.#
#.....#.#..##.#.....#
#######.#.#.#.#######
........#####........
##.#..##.##...###.##.
.#..#.....#..##.#####
.##...##.#..##.#..#.#
..#.##...###..#.#....
#..####.###.#..#.#.#.
........##.#...###...
#######.#.#....#####.
#.....#...####.#.####
#.###.#..#.#.####.#.#
#.###.#.##.#...#...##
#.###.#..##.#....##.#
#.....#.###..##...#.#
#######.##.##..#.#...`
  .trim()
  .split('\n')

export function qrImage(): string {
  const size = MODULES.length + 2 * QUIET_ZONE
  const squares = MODULES.flatMap((row, y) =>
    [...row].map((module, x) => (module === '#' ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : '')),
  )
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${squares.join('')}"/></svg>`
}
