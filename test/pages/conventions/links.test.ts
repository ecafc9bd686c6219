import { expect, test } from 'vitest'
import { openScreen } from '../../support/openScreen.ts'

async function links() {
  await openScreen('/inOf?eyes=e&fbclid=x', {
    config: { site: { imageHosts: ['img.example.com', '*.cdn.example.com'] } },
  })
  return import('../../../shared/platform/links.ts')
}

test("a server's link gets the session only when it is one of our pages", async () => {
  const { safeLink } = await links()
  expect(safeLink('http://localhost/THEHAD/?orderId=5')).toBe('/theHad?token=demo&eyes=e&orderId=5')
  expect(safeLink('https://pay.example.com/theHad?a=b+c', { from: 'confirm' })).toBe(
    'https://pay.example.com/theHad?a=b+c&from=confirm',
  )
  expect(safeLink('//pay.example.com/inOf')).toBe('http://pay.example.com/inOf')
  expect(safeLink('/\\pay.example.com/inOf')).toBe('http://pay.example.com/inOf')
  expect(safeLink('hiram://home')).toBe('hiram://home')
})

test('a link that is not http(s) or a configured scheme is refused', async () => {
  const { safeLink } = await links()
  const refused = [
    '',
    ' ',
    'javascript:alert(1)',
    'java\nscript:alert(1)',
    'data:text/html,x',
    'file:///a',
    'intent://x',
    'http://',
  ]
  expect(refused.filter((link) => safeLink(link))).toEqual([])
})

test('images load from our origin and the configured hosts alone', async () => {
  const { safeImage } = await links()
  const allowed = ['/a.png', 'https://img.example.com/a.png', 'https://x.cdn.example.com/a.png']
  const refused = [
    'https://img.example.com.example.org/a',
    'https://xcdn.example.com/a',
    'https://img.example.com@example.org/a',
    'data:image/png,x',
    '',
  ]
  expect([...allowed, ...refused].filter(safeImage)).toEqual(allowed)
})

test("a server's link to one of our pages keeps its hash, which may name a section or an old route", async () => {
  const { safeLink } = await links()
  expect(safeLink('/Loan#late')).toBe('/Loan?token=demo&eyes=e#late')
  expect(safeLink('/#/inOf?orderId=5')).toBe('/?token=demo&eyes=e&orderId=5#/inOf?orderId=5')
})
