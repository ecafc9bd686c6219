import { screen, waitFor } from '@testing-library/dom'
import { describe, expect, test, vi } from 'vitest'
import { openScreen, pass } from '../../support/openScreen.ts'

const READ = '/v3/loan-details/loan-details'
const SCORE = '/v3/loan-details/google-score'
const button = (name: string) => screen.findByRole('button', { name })
const toast = () => document.querySelector('.toast')?.textContent
const lastRead = (borrower) => borrower.received.findLast(({ path }) => path === READ)

async function submitRating(kind: string) {
  const opened = await openScreen('/inOf', { scenario: 'rating' })
  await opened.user.click(await screen.findByRole('radio', { name: '2 stars' }))
  // A session that has ended has ended for every call.
  opened.borrower.faults.push(kind === 'signedOut' ? { kind } : { kind, path: SCORE })
  await opened.user.click(await button('Submit'))
  return opened
}

describe('a request', () => {
  test('has the five session values in its query, its headers, and a form body', async () => {
    const session = 'token=a+b/c==&userId=7&deviceId=d&appVersion=2.1&clientType=ios'
    const { sandbox } = await openScreen(`/inOf?${session}&building=b1&swift=s1&product_id=1&fbclid=x`)
    await button('REPAY')
    const { method, query, headers, fields } = lastRead(sandbox.borrower('a+b/c=='))
    expect(query).toEqual({
      token: 'a+b/c==',
      userId: '7',
      deviceId: 'd',
      appVersion: '2.1',
      clientType: 'ios',
    })
    expect([method, fields]).toEqual(['POST', { ...query, productId: '1' }])
    expect(headers).toEqual({
      'accept-language': 'en',
      'content-type': 'application/x-www-form-urlencoded',
      'x-requested-with': 'XMLHttpRequest',
      building: 'b1',
      gather: '',
    })
  })

  test('uses the session that the host refreshed, and so do the links', async () => {
    const { sandbox, comeBack } = await openScreen('/inOf?userId=7')
    await button('REPAY')
    window.refreshSession('{"token":"fresh","orderId":"9"}')
    comeBack()
    await waitFor(() =>
      expect(lastRead(sandbox.borrower('fresh')).fields).toEqual({ token: 'fresh', userId: '7' }),
    )
    expect(screen.getByRole('link', { name: 'Report a problem' }).search).toBe('?token=fresh&userId=7')
    expect(location.search).toBe('?userId=7&token=fresh')
  })

  test('is signed out once the host removes its token', async () => {
    await openScreen('/inOf?userId=7')
    await button('REPAY')
    window.refreshSession({ token: null })
    await screen.findByText('This page is signed out')
    expect([screen.queryByText('REPAY'), location.search]).toEqual([null, ''])
  })

  test('shows its wait notice for 60 s of silence, then says that it may have worked', async () => {
    const { sent } = await submitRating('timeout')
    await waitFor(() => expect(toast()).toBe('saving...'))
    await pass(55_000)
    expect(toast()).toBe('saving...')
    await pass(5000)
    await waitFor(() => expect(toast()).toBe('No clear answer came. It may have gone through.'))
    expect(sent(SCORE)).toHaveLength(1)
  })

  test("toasts the server's refusal", async () => {
    await submitRating('refused')
    await waitFor(() => expect(toast()).toBe('The service is busy. Please try later.'))
  })

  test('that finds the session ended offers the login, and keeps what we stored', async () => {
    const { user, messages } = await submitRating('signedOut')
    localStorage.setItem('hiram:someone:draft:', JSON.stringify({ expiresAt: Date.now() + 60_000 }))
    localStorage.setItem('theirs', 'kept')
    await user.click(await button('Log in'))
    expect(messages).toEqual([{ action: 'logout', payload: {} }])
    expect(Object.keys(localStorage)).toEqual(expect.arrayContaining(['hiram:someone:draft:', 'theirs']))
  })
})

describe('a read', () => {
  test('that is silent says so within 8 s, and Try again works', async () => {
    const { user, borrower } = await openScreen('/complaintList', {
      arrange: ({ faults }) => faults.push({ kind: 'timeout' }),
    })
    await pass(7500)
    screen.getByText('This is taking long')
    borrower.faults = []
    await user.click(await button('Try again'))
    await screen.findByText(/second instalment/)
  })

  test.each([
    ['offline', /No connection/],
    ['badGateway', /having trouble/],
    ['captivePortal', /public Wi-Fi/],
    ['cut', /could not read/],
    ['wrongShape', /could not read/],
    ['tooLarge', /too large/],
    ['refused', /service is busy/],
    ['signedOut', /been signed out/],
  ])('that meets %s says so, and Try again recovers', async (kind, message) => {
    const { user, borrower } = await openScreen('/inOf', { arrange: ({ faults }) => faults.push({ kind }) })
    expect((await screen.findByRole('alert')).textContent).toMatch(message)
    borrower.faults = []
    await user.click(await button('Try again'))
    await button('REPAY')
  })

  test('that fails on return keeps the order on screen and says so', async () => {
    const { borrower, comeBack } = await openScreen('/inOf')
    await button('REPAY')
    borrower.faults.push({ kind: 'offline' })
    comeBack()
    await waitFor(() => expect(toast()).toMatch(/No connection/))
    await button('REPAY')
  })
})

test.each([
  ['toast', undefined, 3000],
  ['toast', 299, 3000],
  ['toast', 300, 300],
  ['notify', undefined, 2000],
])('%s with a duration of %s lasts %i ms', async (kind, duration, lasts) => {
  await openScreen('/inOf')
  const notices = await import('../../../shared/platform/notices.ts')
  notices[kind]('Hello', duration)
  vi.advanceTimersByTime(lasts - 1)
  expect(notices.$toast.get()).toEqual({ message: 'Hello' })
  vi.advanceTimersByTime(1)
  expect(notices.$toast.get()).toBeUndefined()
})

test('where there is no login and no app, an ended link leads to customer service', async () => {
  const config = { app: { android: '', ios: '' } }
  await openScreen('/inOf', { scenario: 'signedOut', inApp: false, config })
  await screen.findByText(/This link no longer works/)
  expect(screen.getByRole('link', { name: 'Customer service' }).pathname).toBe('/engineersWestward')
  expect(screen.queryByRole('button', { name: 'Log in' })).toBeNull()
})
