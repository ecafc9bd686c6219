import { screen } from '@testing-library/dom'
import { describe, expect, test, vi } from 'vitest'
import { openScreen, pass } from '../../support/openScreen.ts'

const config = { language: 'en', site: { offline: true }, features: { loans: true } }
const MARK = 'As of 25 Dec 2026, 12:00'
const PAY = /^Pay ₱/
const failing = (kind) => (borrower) => borrower.faults.splice(0, 9, { kind })

async function visit(address, options = {}) {
  const opened = await openScreen(address, { config, ...options })
  await screen.findByText(PAY)
  return opened
}

async function expectNothingKnown() {
  await screen.findByText('This did not load')
  expect(document.body.textContent).not.toContain('₱')
}

describe.each(['/inOf?userId=7', '/main?userId=7'])('%s', (address) => {
  test('with no signal shows its last state and its time, offers no payment, and recovers', async () => {
    const after = await visit(address)
    const figure = document.querySelector('.hero-figure').textContent
    vi.setSystemTime(Date.UTC(2027, 1, 1))
    const { user, borrower } = await openScreen(address, { config, after, arrange: failing('offline') })
    await screen.findByText(MARK)
    expect(document.querySelector('.hero[data-tone=quiet] .hero-figure').textContent).toBe(figure)
    expect(document.body.textContent).not.toMatch(/Pay ₱|days late/)
    expect(document.querySelector('a[href*=theHad], a[href*=objectIl]')).toBeNull()
    borrower.faults.length = 0
    await user.click(screen.getByText('Try again'))
    await screen.findByText(PAY)
    expect(screen.queryByText(MARK)).toBeNull()
  })
})

test('a page left open withdraws its Pay button when it cannot be read again', async () => {
  const { borrower, comeBack } = await visit('/inOf')
  failing('captivePortal')(borrower)
  comeBack()
  await screen.findByText(MARK)
  expect(screen.queryByText(PAY)).toBeNull()
})

test('a silent server gives way to the last state within 8 s', async () => {
  await openScreen('/main', { config, after: await visit('/main'), arrange: failing('timeout') })
  await pass(8000)
  screen.getByText(MARK)
})

test.each([
  ['another borrower', '/inOf?userId=8'],
  ['a link with no token', '/inOf?userId=7&token='],
  ['another order', '/inOf?userId=7&orderId=5'],
])('%s sees none of it', async (_, address) => {
  const after = await visit('/inOf?userId=7')
  vi.spyOn(after.sandbox, 'answer').mockRejectedValue(new TypeError('Failed to fetch'))
  await openScreen(address, { config, after })
  await expectNothingKnown()
})

test.each([
  [
    'a logout',
    async () => {
      const { logOut } = await import('../../../shared/platform/logOut.ts')
      logOut()
      await screen.findByText('This page is signed out')
    },
  ],
  [
    'the server has ended the session',
    async ({ borrower, comeBack }) => {
      failing('signedOut')(borrower)
      comeBack()
      await screen.findByText('Log in to see your loans')
    },
  ],
])('it is gone after %s', async (_, end) => {
  const after = await visit('/main')
  await end(after)
  await openScreen('/main', { config, after, arrange: failing('offline') })
  await expectNothingKnown()
})

test('with site.offline off, nothing is stored', async () => {
  await visit('/inOf', { config: { language: 'en' } })
  expect(Object.keys(localStorage).filter((key) => key.includes('lastKnown'))).toEqual([])
})
