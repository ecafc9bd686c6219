import { statSync } from 'node:fs'
import { basename, relative, resolve } from 'node:path'
import { resolveSettings } from '../../config/resolve.ts'
import type { Config } from '../../config/schema.ts'
import { routes } from '../../routes.ts'
import { type BuildOptions, buildSite } from '../build/buildSite.ts'
import type { SiteFiles } from '../build/files.ts'
import { withFolderLock } from '../build/folderLock.ts'
import { measurePages, sizeTable } from '../build/sizes.ts'
import { writeSite } from '../build/writeSite.ts'

/**
 * Source maps go beside the site's folder, so that publishing the site does not publish them. With a base path, the
 * folder above may be published too, as `dist` is for `dist/app`, so they go in the current folder.
 */
function mapsFolder(folder: string, { site }: Config): string {
  const beside = `${resolve(folder)}.maps`
  return site.basePath === '/' || resolve(folder) === resolve() ? beside : resolve(basename(beside))
}

/** Builds the site, writes it and prints its sizes. */
export async function buildInto(folder: string, config: Config, options: BuildOptions): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`${folder} is a file. Choose a folder to build into.`)
  await withFolderLock(folder, async () => {
    const maps: SiteFiles = new Map()
    const files = await buildSite(config, { ...options, maps })
    await writeSite(files, folder)
    await writeSite(maps, mapsFolder(folder, config))
    console.log(sizeTable(measurePages(files)))
  })
}

export function publishingAdvice(folder: string, config: Config): string {
  const address = new URL(resolveSettings(config).basePath, config.site.origin)
  const caution = config.devTools ? `\ndevTools is on, so the site includes ${routes.preview.path}.` : ''
  return `Wrote the site to ${folder}. Publish the contents of that folder at ${address}\nIts source maps are in ${relative('', mapsFolder(folder, config))}. Keep them, to trace a reported error.${caution}`
}
