import type { ReactElement, ReactNode } from 'react'
import type { LoanIds } from '../../api/operation.ts'
import { has } from '../../config/settings.ts'
import { t } from '../../messages/t.ts'
import { Card } from '../../ui/Card.tsx'
import { WALLET } from '../../ui/icons.ts'
import { LinkRow } from '../../ui/LinkRow.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { showExpiry } from './expiry.ts'
import { type Payment, stateOf } from './payment.ts'
import { useListed, usePayments } from './payments.ts'
import { showAmount, voucherLink } from './voucher.ts'

const BARS = 'M4 6v12M8 6v12M13 6v12M16 6v12M20 6v12'

interface RowProps {
  payment: Payment
  loan?: string
}

/** The amount of the bill's own code may be stale, so it is shown only on the voucher, which warns of that. */
function StandingRow({ payment, loan }: RowProps): ReactElement {
  return (
    <LinkRow
      icon={BARS}
      href={voucherLink(payment)}
      note={[loan, t('due.savedCode')].filter(Boolean).join(' · ')}
    >
      {t('order.savedCode')} <b translate="no">{payment.payCode?.code}</b>
    </LinkRow>
  )
}

/** It names a way to pay and urges nothing, since the borrower may have paid that bill by another. */
function StartedRow({ payment, loan }: RowProps): ReactElement {
  const { purpose, channel, expiry, url } = payment
  const amount = showAmount(payment)
  const what = [loan, channel?.name, purpose === 'rollover' && t('due.startedRollover')]
    .filter(Boolean)
    .join(' · ')
  const note = (
    <>
      <span className="quiet">{what}</span>
      {expiry && t('due.startedUntil', { when: showExpiry(expiry) })}
    </>
  )
  return (
    <LinkRow icon={url ? WALLET : BARS} href={voucherLink(payment)} note={note}>
      <b>{url ? t('due.startedLink', { amount }) : t('due.started', { amount })}</b>
    </LinkRow>
  )
}

/** Warns if the latest payment was reversed. */
export function Reversal(): ReactNode {
  const load = useListed()
  const listed = load?.state === 'ready' ? load.data : undefined
  const last = listed?.payments.find(({ state }) => ['pending', 'posted', 'reversed'].includes(state))
  if (!listed || last?.state !== 'reversed') return null
  const amount = showAmount({ ...last, currency: listed.currency })
  return <Notice tone="caution">{t('due.reversed', { amount })}</Notice>
}

interface OpenPaymentsProps {
  /** By default, this page's order. */
  ids?: LoanIds
  /** Set it while the server cannot be reached, to offer the bill's saved code for this purpose if no other is open. */
  standing?: Payment['purpose'] | false
  /** Names a payment's loan, on a screen that has several. */
  loanOf?: (payment: Payment) => string | undefined
}

/** Links to each open payment, which work with no signal. It also warns if the latest payment was reversed. */
export function OpenPayments({ ids, standing, loanOf }: OpenPaymentsProps): ReactNode {
  const all = usePayments(ids).filter((one) => stateOf(one) === 'open')
  const started = all.filter(({ isStanding }) => !isStanding)
  // If the borrower has asked for a code, the bill's own is hidden, so that they do not pay the wrong one.
  const open = started.length ? started : all.filter(({ purpose }) => purpose === standing)
  const Row = started.length ? StartedRow : StandingRow
  return (
    <>
      <Reversal />
      {open.length > 0 && has.savedCodeScreen && (
        <Card>
          {open.map((one) => (
            <Row payment={one} loan={loanOf?.(one)} key={one.id} />
          ))}
        </Card>
      )}
    </>
  )
}
