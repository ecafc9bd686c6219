import { dirname, join } from 'node:path'
import react from '@vitejs/plugin-react'
import { renderToString } from 'react-dom/server'
import { createServer, type Plugin } from 'vite'
import { sampleConfig } from '../config/sample.ts'
import { routes } from '../routes.ts'
import { colorTokens } from './build/colors.ts'
import { devRouting } from './build/entries.ts'
import { PROJECT_ROOT } from './project.ts'
import { sandboxMiddleware } from './sandbox/middleware.ts'
import { portFromEnvironment } from './serve.ts'

/** Development runs on real React, for its warnings, and prerenders each screen as the build does. */
const documents: Plugin = {
  name: 'hiram:dev-documents',
  configureServer: ({ middlewares }) => void middlewares.use(sandboxMiddleware(sampleConfig)),
  transformIndexHtml: {
    order: 'pre',
    async handler(html, { path, server }) {
      const folder = dirname(path)
      const screen = await server?.ssrLoadModule(join(PROJECT_ROOT, folder, 'main.tsx'))
      const head = [
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
        `<link rel="icon" href="/assets/logo.svg"><style>${colorTokens(sampleConfig.brand.colors)}</style>`,
        '<link rel="stylesheet" href="/shared/ui/base.css">',
        html.includes('main.tsx') ? '' : `<script type="module" src="${folder}/main.tsx"></script>`,
      ]
      return html
        .replace('src="./', `src="${folder}/`)
        .replace(
          '<div id="app">',
          (app) => `<head>${head.join('')}</head>${app}${renderToString(screen?.default)}`,
        )
    },
  },
}

const server = await createServer({
  configFile: false,
  root: PROJECT_ROOT,
  plugins: [documents, react(), await devRouting()],
  optimizeDeps: { entries: 'pages/*/main.tsx', include: ['jsbarcode/bin/barcodes/CODE128/index.js'] },
  server: { host: '127.0.0.1', port: portFromEnvironment(), strictPort: true },
})
await server.listen()
console.log(
  `Hiram reloads as you edit.\n  Start here: ${new URL(routes.preview.path, server.resolvedUrls?.local[0])}`,
)
