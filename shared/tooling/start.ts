import { sampleConfig } from '../config/sample.ts'
import { routes } from '../routes.ts'
import { buildSite } from './build/buildSite.ts'
import { runtimeFromEnvironment } from './build/runtime.ts'
import { sandboxMiddleware } from './sandbox/middleware.ts'
import { listen, portFromEnvironment, siteMiddleware } from './serve.ts'

try {
  const port = portFromEnvironment()
  const files = await buildSite(sampleConfig, {
    runtime: runtimeFromEnvironment(),
    only: process.env.ONLY?.split(','),
  })
  const { origin } = await listen(port, sandboxMiddleware(sampleConfig), siteMiddleware(files, '/'))
  console.log(
    `Hiram is running on the sandbox.\n  Start here:  ${origin}${routes.preview.path}\n  Public site: ${origin}/`,
  )
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
