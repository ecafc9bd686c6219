import type { Config } from '../../config/schema.ts'

type Colors = Config['brand']['colors']

export const AA_CONTRAST = 4.5

function channels(hex: string): number[] {
  const digits = hex.length === 4 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1)
  return [0, 2, 4].map((start) => Number.parseInt(digits.slice(start, start + 2), 16))
}

function mix(hex: string, toward: number, share: number): string {
  const mixed = channels(hex).map((channel) => Math.round(channel + (toward - channel) * share))
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channels(hex).map((channel) => {
    const share = channel / 255
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/** The WCAG 2 contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05]
  return Math.max(a / b, b / a)
}

function tintOf(primary: string): string {
  return mix(primary, 255, 0.9)
}

/** The primary colour, darkened as far as it takes to be readable as text on its own tint and on the page. */
function accentOf({ primary, background }: Colors): string {
  for (let share = 0; share < 1; share += 0.04) {
    const accent = mix(primary, 0, share)
    if (Math.min(contrast(accent, tintOf(primary)), contrast(accent, background)) >= AA_CONTRAST)
      return accent
  }
  return '#000000'
}

export function colorTokens(colors: Colors): string {
  const { primary, onPrimary, disabled, background, text } = colors
  const derived = `--accent:${accentOf(colors)};--tint:${tintOf(primary)}`
  return `:root{--primary:${primary};--on-primary:${onPrimary};--disabled:${disabled};--page:${background};--ink:${text};${derived}}`
}

/** Our illustrations are drawn in #5454FF and its tint #EEEEFF; this gives them the lender's colour. */
export function recolor(svg: string, { primary }: Colors): string {
  return svg.replace(/#5454FF|#EEEEFF/gi, (drawn) => (drawn[1] === '5' ? primary : tintOf(primary)))
}
