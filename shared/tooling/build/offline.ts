import { homeScreenIcon } from '../content/artwork.ts'
import { bundle } from './bundle.ts'
import type { Site, SiteEdition } from './context.ts'
import { addHashed } from './files.ts'
import { ourFile } from './modules.ts'

const APPLE_ICON = 'apple-touch-icon.png'
const ICON_SIZES = [192, 512]

export async function addWorker(site: Site): Promise<void> {
  const entries = { worker: `import ${ourFile('platform/worker/sw.ts')}` }
  const [worker] = await bundle(site, { entries, output: { format: 'iife', minify: true } })
  site.files.set('sw.js', worker?.code ?? '')
}

/** Adds the home screen's icons. The function that it gives adds one edition's manifest, and gives its tags. */
export async function addHomeScreenIcons({
  config,
  content,
  files,
  settings,
}: Site): Promise<(edition: SiteEdition) => string> {
  const { basePath, pageNames, brand } = settings
  const icons = await Promise.all(
    ICON_SIZES.map(async (size) => ({
      src: basePath + addHashed(files, `icon${size}.png`, await homeScreenIcon(config, content, size)),
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  )
  // iOS asks for this name by itself, at the origin's root.
  files.set(APPLE_ICON, await homeScreenIcon(config, content, 192))
  const appleIcon = basePath === '/' ? '' : `<link rel="apple-touch-icon" href="${basePath}${APPLE_ICON}">`
  return (edition) => {
    const manifest = {
      id: basePath,
      name: brand.name,
      start_url: edition.settings.siteRoot + (pageNames.main ?? pageNames.home),
      scope: basePath,
      display: 'standalone',
      theme_color: config.brand.colors.primary,
      background_color: config.brand.colors.background,
      icons,
    }
    const address = basePath + addHashed(files, 'site.webmanifest', JSON.stringify(manifest))
    return `<link rel="manifest" href="${address}">${appleIcon}`
  }
}
