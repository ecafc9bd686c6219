import { fireEvent, screen, waitFor } from '@testing-library/dom'
import { afterEach, expect, test, vi } from 'vitest'
import { inboxOf } from '../../shared/tooling/sandbox/inbox.ts'
import { markOn, openInBrowser } from '../support/login.ts'
import { storedNames } from '../support/stored.ts'

const PHONE = '09170000000'
const [SEND, VERIFY] = ['/v3/login/sms-code', '/v3/login/verify']
const wrong = (code: string) => (code === '111111' ? '222222' : '111111')
const sessionIn = (store: Storage) =>
  JSON.parse(store.getItem(store === localStorage ? 'hiram:/:login' : 'hiram:/:session'))?.data.values

afterEach(() => window.sessionStorage?.clear())

test('the session lasts for the tab unless the borrower chooses to stay, and is never in an address', async () => {
  const first = await openInBrowser('/login?utm_tag=ad')
  expect(screen.getByRole('checkbox').checked).toBe(false)
  expect(await first.logIn('+63 917 000 0000')).toMatchObject({
    path: '/main',
    query: { utm_tag: 'ad' },
    mode: 'replace',
  })
  expect([first.visits[0].url.search, storedNames(), sessionIn(localStorage)]).toEqual([
    '?utm_tag=ad',
    [],
    undefined,
  ])
  expect(first.sandbox.borrower(sessionIn(sessionStorage).token).loans).toHaveLength(4)

  sessionStorage.clear()
  const second = await openInBrowser('/login', { after: first })
  await second.user.click(screen.getByRole('checkbox'))
  await second.logIn(PHONE)
  expect(sessionIn(localStorage).token).toEqual(expect.any(String))
  expect(second.sent(VERIFY).map(({ remember }) => remember)).toEqual([undefined, '1'])
})

test.each([
  ['/INOF/?orderId=7&token=planted&userId=9', '/inOf?orderId=7'],
  ['https://example.com/inOf', '/main'],
  ['//example.com/inOf', '/main'],
  ['/\\example.com', '/main'],
  ['javascript:alert(1)', '/main'],
  ['/sandbox/gateway', '/main'],
])('the return address %s leads to %s', async (next, reached) => {
  const { logIn } = await openInBrowser(`/login?next=${encodeURIComponent(next)}`)
  expect((await logIn(PHONE)).href).toBe(location.origin + reached)
})

test('a wrong, an expired and a used code are each explained on the field', async () => {
  const first = await openInBrowser('/login')
  const old = await first.getCode(PHONE)
  await first.type('SMS code', wrong(old))
  await waitFor(() => expect(markOn('SMS code')).toMatch(/not the code we sent/))
  await vi.advanceTimersByTimeAsync(301_000)
  await first.type('SMS code', old)
  await waitFor(() => expect(markOn('SMS code')).toMatch(/has expired/))
  await first.press('Send a new code')
  await screen.findByText(/ask for a new code in/)
  const [{ code }] = inboxOf(first.borrower)
  await first.type('SMS code', code)
  await first.left()

  sessionStorage.clear()
  const second = await openInBrowser('/login', { after: first })
  await second.getCode(PHONE)
  await second.type('SMS code', code)
  await waitFor(() => expect(markOn('SMS code')).toMatch(/already been used/))
})

test.each(['typed', 'pasted'])(
  'after a wrong code, the right one is %s over it and sent once',
  async (how) => {
    const { getCode, type, sent, left } = await openInBrowser('/login')
    const code = await getCode(PHONE)
    await type('SMS code', wrong(code))
    await waitFor(() => expect(markOn('SMS code')).toMatch(/not the code we sent/))
    // Not by user-event, which can miss that the page has rewritten a field.
    const field = screen.getByLabelText('SMS code')
    field.setSelectionRange(2, 2)
    for (const text of how === 'typed' ? code : [`Ref 100234: your login code is ${code}`]) {
      const caret = field.selectionStart
      const value = field.value.slice(0, caret) + text + field.value.slice(caret)
      const end = caret + text.length
      fireEvent.input(field, { target: { value, selectionStart: end, selectionEnd: end } })
    }
    await left()
    expect(sent(VERIFY).map(({ smsCode }) => smsCode)).toEqual([wrong(code), code])
  },
)

test('a pasted message with no clear code sends nothing, and says so', async () => {
  const { getCode, user, sent } = await openInBrowser('/login')
  await getCode(PHONE)
  await user.paste('Use 482913 for 100234')
  await waitFor(() => expect(markOn('SMS code')).toMatch(/could not find the code/))
  expect(sent(VERIFY)).toEqual([])
})

test("the server's rate limit is a wait that counts down, and then ends", async () => {
  const { getCode, type, press, sent } = await openInBrowser('/login')
  const code = await getCode(PHONE)
  for (let tries = 1; tries <= 5; tries++) {
    await type('SMS code', wrong(code))
    await waitFor(() => expect(sent(VERIFY)).toHaveLength(tries))
  }
  await screen.findByText(/try again in (15:00|14:5\d)/)
  await vi.advanceTimersByTimeAsync(900_000)
  await press('Send a new code')
  await waitFor(() => expect(sent(SEND)).toHaveLength(2))
})

test('a page that is killed while the SMS is read comes back at the code, and one tap fills it', async () => {
  const first = await openInBrowser('/login')
  const code = await first.getCode(PHONE)
  vi.stubGlobal('OTPCredential', class {})
  vi.spyOn(navigator, 'credentials', 'get').mockReturnValue({ get: async () => ({ code }) })
  const second = await openInBrowser('/login', { after: first })
  expect((await second.left()).path).toBe('/main')
  expect(second.sent(SEND)).toHaveLength(1)
  expect(inboxOf(first.borrower)[0].text.split('\n').at(-1)).toBe(`@example.com #${code}`)
})

test("a code that one tap fills before the server's answer has come is not lost", async () => {
  const { type, press, borrower, left } = await openInBrowser('/login')
  const api = fetch
  let fill: (otp: object) => void
  vi.stubGlobal('OTPCredential', class {})
  vi.spyOn(navigator, 'credentials', 'get').mockReturnValue({
    get: () =>
      new Promise((resolve) => {
        fill = resolve
      }),
  })
  vi.stubGlobal('fetch', (...request) => api(...request).finally(async () => fill(inboxOf(borrower)[0])))
  await type('Mobile number', PHONE)
  await press('Send code')
  expect((await left()).path).toBe('/main')
})

test('a captcha appears only when the server asks, and a wrong one is replaced', async () => {
  const { type, press } = await openInBrowser('/login', { scenario: 'loginCaptcha' })
  const picture = () => document.querySelector('.login-captcha img').src
  expect(screen.queryByLabelText('Code in the picture')).toBeNull()
  await type('Mobile number', PHONE)
  await press('Send code')
  await type('Code in the picture', 'x')
  const first = picture()
  await press('Send code')
  await waitFor(() => expect(markOn('Code in the picture')).toMatch(/did not match/))
  expect(picture()).not.toBe(first)
  await type('Code in the picture', (await (await fetch(picture())).text()).replace(/<[^>]+>/g, ''))
  await press('Send code')
  await screen.findByText('Enter the code')
})

test('a number with no account is shown the way to register', async () => {
  const { type, press } = await openInBrowser('/login?utm_tag=ad')
  await type('Mobile number', '09051234567')
  await press('Send code')
  await screen.findByText(/has no account yet/)
  expect(screen.getByText('New here? Register').getAttribute('href')).toBe('/register?utm_tag=ad')
})

test('when the answers are lost, the code that came still works, and is not spent', async () => {
  const { type, press, borrower, left } = await openInBrowser('/login')
  borrower.faults = [{ kind: 'dropped' }]
  await type('Mobile number', PHONE)
  await press('Send code')
  await press('I already have a code')
  await type('SMS code', inboxOf(borrower)[0].code)
  await waitFor(() => expect(borrower.received.at(-1).path).toBe(VERIFY))
  await screen.findByText('We do not know if it went through')
  borrower.faults = []
  await press('Log in')
  expect((await left()).path).toBe('/main')
})

test('with no storage, a token has nowhere to go, and the page says so', async () => {
  for (const store of ['localStorage', 'sessionStorage']) vi.stubGlobal(store, null)
  const { getCode, type, visits } = await openInBrowser('/login')
  await type('SMS code', await getCode(PHONE))
  await screen.findByText('This browser cannot keep you logged in')
  expect(visits).toEqual([])
})

test("an ended session keeps the borrower's draft and page for them, and for nobody else", async () => {
  const first = await openInBrowser('/login')
  await first.logIn(PHONE)
  const { token } = sessionIn(sessionStorage)
  const form = await openInBrowser('/certify?section=ext&utm_tag=ad', { after: first })
  await form.type('Their name', 'Jose')
  await form.type('Their mobile number', '09181234567')
  form.sandbox.borrower(token).faults.push({ kind: 'signedOut', token })
  await form.press('Save and continue')
  await form.press('Log in')
  const login = (await form.left()).href.replace(location.origin, '')

  let last = form
  const section = '/certify?utm_tag=ad&section=ext'
  for (const [phone, reached, name] of [
    ['09170000001', '/main?utm_tag=ad', ''],
    [PHONE, section, 'Jose'],
  ]) {
    const again = await openInBrowser(login, { after: last })
    expect((await again.logIn(phone)).href).toBe(location.origin + reached)
    last = await openInBrowser(section, { after: again })
    expect((await screen.findByLabelText('Their name')).value).toBe(name)
    sessionStorage.clear()
  }
})

test('a visitor goes straight to the login, but in an app Log in is the app’s', async () => {
  const visitor = await openInBrowser('/apply?productId=3')
  expect(await visitor.left()).toMatchObject({ path: '/login', query: { next: '/apply?productId=3' } })
  const { press, messages, visits } = await openInBrowser('/apply', {
    inApp: true,
    scenario: 'signedOut',
    after: visitor,
  })
  await press('Log in')
  expect([messages, visits]).toEqual([[{ action: 'logout', payload: {} }], []])
})
