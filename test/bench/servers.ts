import { prepare } from '../../shared/api/prepare.ts'
import { toWire } from '../../shared/api/wire.ts'
import { sampleConfig } from '../../shared/config/sample.ts'
import { type Route, routes } from '../../shared/routes.ts'
import { buildSite } from '../../shared/tooling/build/buildSite.ts'
import type { Runtime } from '../../shared/tooling/build/runtime.ts'
import { callAt } from '../../shared/tooling/catalog.ts'
import { sandboxMiddleware } from '../../shared/tooling/sandbox/middleware.ts'
import { createSandbox } from '../../shared/tooling/sandbox/sandbox.ts'
import { listen, siteMiddleware } from '../../shared/tooling/serve.ts'

export const sandbox = createSandbox(sampleConfig)

/** The least that a page can do: one word, and one inline fetch of the screen's first call. */
function floorDocument({ firstCall }: Route) {
  const { url, ...init } = prepare(toWire(callAt(firstCall), sampleConfig), {})
  const script = `fetch(${JSON.stringify(url)}+location.search,${JSON.stringify(init)}).then(r=>r.text()).then(t=>p.textContent=t)`
  return `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><script>${script}</script><p id="p">Loading</p>`
}

async function serve(files) {
  return listen(0, sandboxMiddleware(sampleConfig, sandbox), siteMiddleware(files, '/'))
}

export function serveFloor() {
  const reading = Object.values<Route>(routes).filter(({ firstCall }) => firstCall)
  return serve(new Map(reading.map((route) => [`${route.path.slice(1)}.html`, floorDocument(route)])))
}

export async function serveHiram(runtime: Runtime) {
  return serve(await buildSite(sampleConfig, { runtime }))
}

/** A token for this scenario whose reply has each list cut to `rows`. */
export async function withFewerRows(scenario: string, path: string, rows: number) {
  const token = `${scenario}.few`
  const request = {
    method: 'POST',
    path: `/api${path}`,
    query: { token },
    headers: {},
    fields: {},
    files: {},
  }
  const { body } = await sandbox.answer(request)
  const { data } = JSON.parse(String(body), (_, value) =>
    Array.isArray(value) ? value.slice(0, rows) : value,
  )
  sandbox.borrower(token).overrides[path] = data
  return token
}
