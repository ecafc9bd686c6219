import { readFileSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import type { Plugin } from 'vite'
import type { Config } from '../../config/schema.ts'
import { PROJECT_ROOT } from '../project.ts'
import { recolor } from './colors.ts'
import { addHashed, type SiteFiles } from './files.ts'

export const OUR_LOGO = join(PROJECT_ROOT, 'assets/logo.svg')
const OUR_PREVIEW = join(PROJECT_ROOT, 'assets/link-preview.png')

/** Adds one of our images to the site, in the lender's colour. The lender's logo stands in for ours. */
export function addImage(files: SiteFiles, file: string, { logo, colors }: Config['brand']): string {
  if (file === OUR_LOGO && logo)
    return addHashed(files, `logo${extname(logo).toLowerCase()}`, readFileSync(logo))
  const content = file.endsWith('.svg') ? recolor(readFileSync(file, 'utf8'), colors) : readFileSync(file)
  return addHashed(files, basename(file), content)
}

/** Messengers draw no SVG in a link preview, so the lender's logo serves only when it is a raster file. */
export function addPreviewImage(files: SiteFiles, brand: Config['brand']): string {
  return addImage(files, /\.(png|jpe?g|webp)$/i.test(brand.logo) ? OUR_LOGO : OUR_PREVIEW, brand)
}

/** Makes an image import its hashed address, the same when prerendering and in the browser. */
export function imagesPlugin(files: SiteFiles, brand: Config['brand'], basePath: string): Plugin {
  return {
    name: 'hiram:images',
    enforce: 'pre',
    load: {
      filter: { id: /\.(svg|png)(\?|$)/ },
      handler: (id) =>
        `export default ${JSON.stringify(basePath + addImage(files, join(id.replace(/\?.*/, '')), brand))}`,
    },
  }
}
