import { screen, waitFor } from '@testing-library/dom'
import { expect } from 'vitest'

/** What /theWith and /theSecond have in common. */
export const VERSIONS = [
  {
    path: '/theWith',
    label: 'Loan Now',
    read: '/v3/loan-confirm/loan-detail-confirm',
    list: '/v3/contract/contract',
    push: '/v3/loan-confirm/loan-detail-push',
    amountField: 'amount',
    frameField: 'popAgreementUrl',
    linkField: 'lendDetailsUrl',
  },
  {
    path: '/theSecond',
    label: 'Get my loan',
    read: '/v4/loan-confirm/detail',
    list: '/v4/loan-confirm/agreements',
    push: '/v4/loan-confirm/push',
    amountField: 'river',
    frameField: 'canvas',
    linkField: 'compass',
  },
]

export const button = (name: string | RegExp) => screen.findByRole('button', { name })
export const withFault = (kind, path) => ({ arrange: ({ faults }) => faults.push({ kind, path }) })
export const withReply = (path, fields) => ({
  arrange: ({ overrides }) => Object.assign(overrides, { [path]: fields }),
})
export const dialogCloses = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
