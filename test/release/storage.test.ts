import { screen, waitFor } from '@testing-library/dom'
import { expect, test, vi } from 'vitest'
import { openInBrowser } from '../support/login.ts'
import { NOW, openScreen } from '../support/openScreen.ts'
import { button, failing } from '../support/repayment.ts'
import recorded from './recorded/d55025e/storage.json'

/** One value of each kind, as d55025e wrote it. */
const valuesLike = (pattern: RegExp) => recorded.filter(({ key }) => pattern.test(key))
const put = (values) => () => {
  vi.setSystemTime(NOW + 5000)
  for (const { store, key, value } of values) window[store].setItem(key, JSON.stringify(value))
}
const VISITOR = '1qcpf42-1s4clxv'
const inStore = (store: string) => valuesLike(/^hiram:session/).filter((one) => one.store === store)

test.each(valuesLike(/^hiram:\w+-\w+:(?!payCode)/))('$key keeps its data', async (old) => {
  await openScreen('/theOtto', { arrange: put([old]) })
  const [, mark, name, ...id] = old.key.replace(VISITOR, '').split(':')
  const { migrateValues } = await import('../../shared/platform/migration/values.ts')
  migrateValues(mark)
  const { print, ...data } = old.value.data
  const key = `hiram:/:${mark}:${name}:${id.join(':')}`
  const stored = JSON.parse(localStorage.getItem(key) ?? sessionStorage.getItem(key))
  expect(stored).toMatchObject({ version: 2, data: print ? { ...data, requestHash: print } : old.value.data })
  expect(localStorage.getItem(old.key)).toBeNull()
})

test('a visitor who was waiting for a login code can still enter it', async () => {
  await openInBrowser('/login', { arrange: put(valuesLike(/lastPhone|loginWaiting/)) })
  await screen.findByText('Enter the code')
})

test('a loan of unknown outcome is repeated under its old key', async () => {
  const old = valuesLike(/loanIntent/).filter(({ value }) => value.data.result === undefined)
  const { user, borrower } = await openScreen('/theWith', { arrange: put(old) })
  await screen.findByText('Sahod Cash ₱5,000.00')
  await user.click(await button('Loan Now'))
  await waitFor(() =>
    expect(borrower.received.flatMap(({ headers }) => headers['idempotency-key'] ?? [])).toEqual([
      old[0].value.data.key,
    ]),
  )
})

test.each(['/inOf', '/main'])('the last known %s opens with no signal', async (path) => {
  await openScreen(`${path}?userId=7`, {
    config: { site: { offline: true }, features: { loans: true } },
    arrange(borrower) {
      put(valuesLike(/lastKnown/))()
      failing('offline').arrange(borrower)
    },
  })
  await screen.findAllByText('₱1,712.16')
})

test.each(['localStorage', 'sessionStorage'])('a login in %s goes on, and stays there', async (store) => {
  const [old] = inStore(store)
  const { sandbox } = await openInBrowser('/inOf', { arrange: put([old]) })
  await waitFor(() => expect(sandbox.borrower(old.value.data.token).received).not.toEqual([]))
  expect(JSON.stringify({ ...localStorage }).includes(old.value.data.token)).toBe(store === 'localStorage')
})

test('a site with no login drops the session that was kept on the phone', async () => {
  const config = { api: { sessionIn: 'storage' } }
  const { borrower } = await openInBrowser('/inOf', { config, arrange: put(inStore('localStorage')) })
  await waitFor(() => expect(borrower.received).not.toEqual([]))
  expect(JSON.stringify([{ ...localStorage }, { ...sessionStorage }])).not.toContain('session.')
})

test('a session that had logged out stays logged out', async () => {
  await openInBrowser('/inOf', { scenario: 'failing', arrange: put(valuesLike(/loggedOut/)) })
  await screen.findByText('This page is signed out')
})

test.each(valuesLike(/payCode/))('the code in $key opens with no signal', async (old) => {
  const [, slot, order, product] = /payCode:(\w+):(?:(\d+)|product-(\d*))/.exec(old.key)
  const { purpose, amount } = old.value.data
  const query = `orderId=${order ?? ''}&productId=${product ?? ''}&isDelay=${Number(purpose === 'rollover')}`
  await openScreen(`/repaymentOfCode2?${query}${slot === 'issued' ? '&issued=1' : ''}`, {
    scenario: order ? 'genuineLink' : 'demo',
    arrange(borrower) {
      put([old])()
      failing('offline').arrange(borrower)
    },
  })
  await screen.findByText(`₱${(amount.centavos / 100).toLocaleString('en', { minimumFractionDigits: 2 })}`)
})
