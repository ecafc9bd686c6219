import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite'
import type { Settings } from '../../config/resolve.ts'
import type { Config } from '../../config/schema.ts'
import { PROJECT_ROOT } from '../project.ts'
import type { SiteFiles } from './files.ts'
import { imagesPlugin } from './imagesPlugin.ts'
import type { Runtime } from './runtime.ts'
import { settingsPlugin } from './settingsPlugin.ts'
import { wordingPlugin } from './wordingPlugin.ts'

const BROWSER_FLOOR = ['chrome71', 'ios12.2']

/** What each step needs to build one edition of the site. */
export interface BuildContext {
  config: Config
  settings: Settings
  runtime: Runtime
  files: SiteFiles
}

/** Runs Vite in memory with the lender's settings, wording and images, and returns the chunks. */
export async function bundle(
  { config, settings, files }: BuildContext,
  plugins: Plugin[],
  options: InlineConfig,
): Promise<Rolldown.OutputChunk[]> {
  const result = await build({
    configFile: false,
    envDir: false,
    root: PROJECT_ROOT,
    base: settings.basePath,
    publicDir: false,
    logLevel: 'warn',
    oxc: { jsx: { runtime: 'automatic', development: false } },
    // redaxios reads the cookies on each call for a header that we do not use, and the read blocks the page.
    define: { 'process.env.NODE_ENV': '"production"', 'document.cookie': '""' },
    ...options,
    plugins: [
      ...plugins,
      settingsPlugin(settings),
      imagesPlugin(files, config.brand, settings.basePath),
      wordingPlugin(settings.language),
    ],
    build: {
      write: false,
      target: BROWSER_FLOOR,
      modulePreload: false,
      reportCompressedSize: false,
      ...options.build,
      // On a slow machine the bundler prints a profile, which is no use to a lender.
      rolldownOptions: { ...options.build?.rolldownOptions, checks: { bundlerTimings: false } },
    },
  })
  return (result as Rolldown.RolldownOutput).output.filter((output) => output.type === 'chunk')
}
