import { screen, waitFor, within } from '@testing-library/dom'
import { afterEach, expect, test, vi } from 'vitest'
import { specifiedWith } from '../../shared/config/sample.ts'
import { openInBrowser } from '../support/login.ts'
import { storedNames } from '../support/stored.ts'

const LOGOUT = '/v3/login/logout'

afterEach(() => sessionStorage.clear())

async function logOut({ press, user }) {
  await press('Log out')
  await user.click(within(await screen.findByRole('dialog')).getByText('Log out'))
}

test('a request for deletion is asked about first, then shown with its reference and date', async () => {
  const { press, sent } = await openInBrowser('/setting', { scenario: 'dataRequested' })
  await screen.findByText('Pitaka Wallet ···4567')
  await press('Delete my data')
  await screen.findByText(/cannot be undone/)
  await press('Send the request')
  const notice = (await screen.findByText('You asked us to delete your data')).parentElement
  expect(notice.textContent).toMatch(/answer by 24 Jan 2027\.Reference DR-\d+/)
  expect(sent('/v3/personal-center/data-request')).toMatchObject([{ kind: 'deletion' }])
})

test('a refusal to delete stays on screen with its reason', async () => {
  const { press } = await openInBrowser('/setting', { scenario: 'demo' })
  await press('Delete my data')
  await press('Send the request')
  await within(screen.getByRole('dialog')).findByText(/once your loans are repaid/)
})

test('with the server down, the rest is there, and a token is logged out all the same', async () => {
  const page = await openInBrowser('/setting', {
    scenario: 'failing',
    config: { language: 'en', features: { login: true } },
  })
  await screen.findByText('This did not load')
  expect([screen.getByText('Filipino').pathname, screen.queryByText('Delete my data')]).toEqual([
    '/fil/setting',
    null,
  ])
  localStorage.setItem('hiram:/:any:draft:', '{"version":2,"expiresAt":9e12}')
  await logOut(page)
  expect((await page.left()).href).toBe(`${location.origin}/login`)
  expect(storedNames()).toEqual([])
})

test('a cookie that no login here set is not called logged out until the server has cleared it', async () => {
  const page = await openInBrowser('/setting?building=7')
  await screen.findByText('Signed out')
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('offline')))
  await logOut(page)
  await screen.findByText(/may still be logged in/)
  expect(page.visits).toEqual([])
})

test('in an app, the logout is the app’s', async () => {
  const page = await openInBrowser('/setting', { scenario: 'demo', inApp: true })
  await logOut(page)
  await waitFor(() => expect(page.messages).toEqual([{ action: 'logout', payload: {} }]))
  expect([page.sent(LOGOUT), storedNames()]).toEqual([[], []])
})

test("the payout account opens on its own kind, and a change shows here and in the application's review", async () => {
  const options = { scenario: 'applyReady' }
  const settings = await openInBrowser('/setting', options)
  const link = (await screen.findByText('Pitaka Wallet ···4567')).closest('a').getAttribute('href')
  const form = await openInBrowser(link, { ...options, after: settings })
  expect((await screen.findByLabelText('Mobile number')).value.replace(/ /g, '')).toBe('09171234567')
  screen.getByRole('tab', { name: 'Bank card' })
  const values = {
    cardType: '1',
    bank: '102',
    accountNo: '001234567890',
    birthday: '1994-06-12',
    city: 'Cebu, Mandaue',
  }
  await fetch(`${specifiedWith({}).api.prefix}/v3/bind-card/bind-card-new?token=applyReady`, {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: String(new URLSearchParams(values)),
  })

  const again = await openInBrowser('/setting', { ...options, after: form })
  await screen.findByText('Isla Savings Bank ···7890')
  await openInBrowser('/apply', { ...options, after: again })
  await screen.findByText('Isla Savings Bank')
  expect(screen.queryByText('Pitaka Wallet')).toBeNull()
})

test('the warning about a lost data request goes when a later visit finds the request', async () => {
  const first = await openInBrowser('/setting', { scenario: 'dataRequested' })
  await screen.findByText('Pitaka Wallet ···4567')
  first.borrower.faults = [{ kind: 'dropped' }]
  await first.press('Delete my data')
  await first.press('Send the request')
  await screen.findByText('We do not know if it went through')
  first.borrower.faults = []
  await openInBrowser('/setting', { scenario: 'dataRequested', after: first })
  await screen.findByText('You asked us to delete your data')
  expect(Object.keys(localStorage).join()).not.toMatch(/dataRequest/)
})
