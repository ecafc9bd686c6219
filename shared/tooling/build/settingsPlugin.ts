import type { Plugin } from 'vite'
import type { Settings } from '../../config/resolve.ts'

/** Puts the lender's values in place of `config/settings.ts`, one constant a section. */
export function settingsPlugin(settings: Settings): Plugin {
  const code = Object.entries(settings).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)}`)
  return {
    name: 'hiram:settings',
    enforce: 'pre',
    load: { filter: { id: /shared\/config\/settings\.ts(\?|$)/ }, handler: () => code.join('\n') },
  }
}
