import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { buildSite } from '../../shared/tooling/build/buildSite.ts'
import { loadConfig } from '../../shared/tooling/cli/config/load.ts'
import { listen, siteMiddleware } from '../../shared/tooling/serve.ts'
import { expect, test } from './support/fixtures.ts'
import { WAYS } from './support/keyboard.ts'
import { walkMainJourney } from './support/mainJourney.ts'

const SESSION = 'susi=a%2Bb&sino=7&x-gusali=g1'
const ORDER = '/h5/loans/inOf?produkto=1&numero=202412251234567891'

/** The lender's server, with its names written out. It knows nothing of the config or the sandbox. */
function lenderServer(received) {
  let isSettled = false
  let asked: Record<string, string>
  const daan = [{ pangalan: 'Wallet', daanNo: 41 }]
  const calls = {
    '/gw/alok': () => ({
      halaga: '5,000',
      araw: 91,
      yunit: 'day',
      hulog: [{ petsa: '2099-01-01', halaga: 5136.5 }],
    }),
    '/gw/kasunduan': () => ({ data: [] }),
    '/gw/hiram': () => ({ tungo: ORDER }),
    '/gw/utang': () => (isSettled ? { lagay: 200, balita: 'Loan settled' } : { lagay: 174, antala: 1 }),
    '/gw/nakita': () => null,
    '/gw/palugit': () => ({ dagdag: { presyo: 150 }, daan }),
    '/gw/singil': () => ({ kabuuan: '5,136.50', daan }),
    '/gw/bayad': (fields) => {
      asked = fields
      return { bayaran: '/counter' }
    },
    '/gw/tala': () => null,
  }
  const pages = {
    '/counter': () =>
      `<p>₱${asked.antala ? '150.00' : asked.halaga}</p><form action="/paid"><button>Pay now</button></form>`,
    '/paid': () => {
      isSettled = !asked.antala
      return `<a href="${ORDER}&${SESSION}">Back to your order</a>`
    },
  }
  return async (request, response, next) => {
    const { pathname: path, searchParams } = new URL(request.url, 'http://lender')
    if (pages[path])
      return response
        .setHeader('content-type', 'text/html; charset=utf-8')
        .end(`<link rel="icon" href="data:,">${pages[path]()}`)
    if (!calls[path]) return next()
    const fields = Object.fromEntries(new URLSearchParams(await text(request)))
    received.push({
      path,
      fields,
      query: Object.fromEntries(searchParams),
      header: request.headers['x-gusali'],
    })
    response.end(JSON.stringify({ rc: '00', ayos: true, sabi: '', laman: calls[path](fields) }))
  }
}

test('a lender with its own paths, fields, envelope, session, handlers, colour and base path', async ({
  page,
}) => {
  const config = loadConfig(fileURLToPath(new URL('support/secondLender.jsonc', import.meta.url)))
  const files = await buildSite(config, { only: ['theWith', 'inOf', 'singerThe', 'theHad', 'Generals'] })
  const received = []
  const { origin, close } = await listen(0, lenderServer(received), siteMiddleware(files, '/h5/loans/'))
  const sent = (path: string) => received.filter((one) => one.path === path).map(({ fields }) => fields)

  await page.goto(`${origin}/h5/loans/theWith?produkto=1&${SESSION}`)
  await expect(page.getByRole('button', { name: 'Loan Now' })).toHaveCSS(
    'background-color',
    'rgb(11, 107, 75)',
  )
  await walkMainJourney(page, WAYS['by touch'])

  const ids = { produkto: '1', numero: '202412251234567891' }
  expect(sent('/gw/hiram')).toEqual([
    { produkto: '1', halaga: '5,000', araw: '91', yunit: 'day', pasok: 'web', bersyon: '2' },
  ])
  expect(sent('/gw/bayad')).toEqual([
    { ...ids, halaga: '150', napili: '41', antala: '1' },
    { ...ids, halaga: '5,136.50', napili: '41' },
  ])
  await expect.poll(() => sent('/gw/tala')).toEqual([{ produkto: '1', bahagi: '30', puwesto: '0' }])
  for (const request of received)
    expect(request).toMatchObject({ query: { susi: 'a+b', sino: '7' }, header: 'g1' })

  await page.goto(`${origin}${ORDER}&${SESSION}`)
  await page.evaluate('window.PisoApp = { tawag(json) { this.heard = json } }')
  await page.getByRole('button', { name: /Call customer service/ }).click()
  expect(await page.evaluate('[PisoApp.heard, bumalik()]')).toEqual(['{"phone":"(02) 8000 0000"}', false])
  await close()
})
