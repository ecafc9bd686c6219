import zxing from '@zxing/library'

const PIXELS_A_MODULE = 3

/** What a scanner reads from one row of pixels, where true is dark. */
export function scanRow(pixels: boolean[]): string {
  const row = new zxing.BitArray(pixels.length)
  pixels.forEach((isDark, x) => void (isDark && row.set(x)))
  return new zxing.Code128Reader().decodeRow(0, row).getText()
}

/** What a scanner reads from an SVG path of bars. */
export function scanPath(path: string, width: number): string {
  const pixels = new Array(width * PIXELS_A_MODULE).fill(false)
  for (const [, x, size] of path.matchAll(/M(\d+) 0h(\d+)/g))
    pixels.fill(true, Number(x) * PIXELS_A_MODULE, (Number(x) + Number(size)) * PIXELS_A_MODULE)
  return scanRow(pixels)
}
