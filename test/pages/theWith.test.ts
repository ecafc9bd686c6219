import { screen } from '@testing-library/dom'
import { expect, test } from 'vitest'
import { openScreen } from '../support/openScreen.ts'

const READ = '/v3/loan-confirm/loan-detail-confirm'
const button = (name: string) => screen.findByRole('button', { name })
const withReply = (fields) => ({ arrange: ({ overrides }) => Object.assign(overrides, { [READ]: fields }) })

test('reads the offer and its agreements, and asks for a contract, with the specified fields', async () => {
  const { user, sent, left } = await openScreen('/theWith?product_id=1&orderId=202412251234567891')
  await user.click(await button('Loan agreement'))
  await left()
  const common = { token: 'demo', productId: '1' }
  expect(sent(READ)).toEqual([common])
  expect(sent('/v3/contract/contract')).toEqual([{ ...common, scene: '3' }])
  expect(sent('/v3/contract/contract-jump')).toEqual([
    { ...common, scene: '3', position: '0', orderId: '202412251234567891', entry: 'h5' },
  ])
})

test('sends the amount, term and unit back exactly as they came', async () => {
  const { user, sent, left } = await openScreen('/theWith?productId=1', withReply({ amount: '5,000.0' }))
  await user.click(await button('Loan Now'))
  await left()
  expect(sent('/v3/loan-confirm/loan-detail-push')).toEqual([
    { token: 'demo', productId: '1', amount: '5,000.0', periods: '91', termUnit: '1', entry: 'h5' },
  ])
})

test('an amount that cannot be read is an error, with no live button', async () => {
  await openScreen('/theWith', withReply({ amount: 'n/a' }))
  await button('Try again')
  expect(screen.queryByText('Loan Now')).toBeNull()
})

test('markup from the server stays text', async () => {
  await openScreen('/theWith', withReply({ repay_plans: [{ title: '<img src=x>', amount: 5200 }] }))
  expect((await screen.findByText('<img src=x>')).children).toHaveLength(0)
})

test('a plan of 2,000 lines is summed whole and drawn a page at a time', async () => {
  const plan = Array(2000).fill({ pay_time: '2027-03-26', title: 'Daily', amount: '2.60' })
  await openScreen('/theWith', withReply({ repay_plans: plan }))
  await screen.findByText('Show more (1800)')
  expect(screen.getByText('You repay in all').nextSibling.textContent).toBe('₱5,200.00')
})

test("remembers the new order under the lender's name for its id", async () => {
  const { user, borrower } = await openScreen('/theWith', {
    config: { api: { fields: { orderId: 'ticket' } } },
    arrange: ({ overrides }) =>
      Object.assign(overrides, {
        '/v3/loan-confirm/loan-detail-push': { lendDetailsUrl: '/inOf?ticket=77' },
      }),
  })
  await user.click(await button('Loan Now'))
  expect((await screen.findByRole('link', { name: 'Check order status' })).search).toContain('orderId=77')
  expect(borrower.loans).toHaveLength(2)
})
