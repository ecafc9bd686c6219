import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sampleConfig } from '../../../../shared/config/sample.ts'
import { proxyMiddleware } from '../../../../shared/tooling/cli/proxy.ts'
import { listen, type Middleware } from '../../../../shared/tooling/serve.ts'

const echo: Middleware = async (request, response) => {
  const { method, url, headers } = request
  response.writeHead(418).end(JSON.stringify({ method, url, headers, body: await text(request) }))
}

async function proxyTo(lender: Middleware, { folder = '', prefix = '/api' } = {}) {
  const upstream = await listen(0, lender)
  const config = { ...sampleConfig, api: { ...sampleConfig.api, prefix } }
  const proxy = proxyMiddleware(config, new URL(upstream.origin + folder))
  const site = await listen(0, proxy, (_, response) => response.end('the site'))
  onTestFinished(async () => void (await Promise.all([site.close(), upstream.close()])))
  return { upstream, ask: (path: string, init?: RequestInit) => fetch(site.origin + path, init) }
}

test('a call reaches the lender whole, and its answer comes back whole', async () => {
  const { ask, upstream } = await proxyTo(echo)
  const answer = await ask('/api/v3/x?token=a%2Bb', {
    method: 'POST',
    headers: { building: '7' },
    body: 'a=1',
  })
  expect(answer.status).toBe(418)
  expect(await answer.json()).toMatchObject({
    method: 'POST',
    url: '/api/v3/x?token=a%2Bb',
    headers: { building: '7', host: new URL(upstream.origin).host },
    body: 'a=1',
  })
  expect(await (await ask('/inOf')).text()).toBe('the site')
})

test.each([
  ['/api/', '/api/v3/x'],
  ['/staging', '/staging/api/v3/x'],
  ['/staging/api', '/staging/api/v3/x'],
])('a server address that ends in %s gets %s', async (folder, url) => {
  const { ask } = await proxyTo(echo, { folder })
  expect(await (await ask('/api/v3/x')).json()).toMatchObject({ url })
})

test('with no prefix, the calls are passed on and the pages are not', async () => {
  const { ask } = await proxyTo(echo, { prefix: '' })
  expect((await ask('/v3/loan-details/loan-details')).status).toBe(418)
  expect(await (await ask('/inOf')).text()).toBe('the site')
})

test('a server that drops the call gives one attempt and a 502 that says why, without the session', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const drop = vi.fn<Middleware>((request) => request.socket.destroy())
  const { ask, upstream } = await proxyTo(drop)
  const answer = await ask('/api/pay?token=secret', { method: 'POST', body: 'amount=1' })
  const message = `502: ${upstream.origin} did not answer POST /api/pay: it closed the connection.`
  expect([answer.status, await answer.text()]).toEqual([502, message])
  expect(logged.mock.calls).toEqual([[message]])
  expect(drop).toHaveBeenCalledOnce()
})

test('an answer that is cut midway stays cut, so the page cannot take it for whole', async () => {
  const { ask } = await proxyTo((_, response) => response.write('{"code":', () => response.destroy()))
  await expect(ask('/api/x').then((answer) => answer.text())).rejects.toThrow()
})
