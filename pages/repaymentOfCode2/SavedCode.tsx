import { type ReactElement, type ReactNode, useEffect } from 'react'
import { has } from '../../shared/config/settings.ts'
import { $dues, isUnheard } from '../../shared/features/repayment/dues.ts'
import { NoCode, NotOpen, usePaymentState } from '../../shared/features/repayment/NoCode.tsx'
import { NothingDue } from '../../shared/features/repayment/NothingDue.tsx'
import { closingAmount } from '../../shared/features/repayment/owed.ts'
import { PaidNotShown } from '../../shared/features/repayment/PaidNotShown.tsx'
import type { Payment } from '../../shared/features/repayment/payment.ts'
import { $listed, useListed, usePayments } from '../../shared/features/repayment/payments.ts'
import { ScanSteps } from '../../shared/features/repayment/ScanSteps.tsx'
import { PendingNotice } from '../../shared/features/repayment/Unsettled.tsx'
import { VoucherCard } from '../../shared/features/repayment/VoucherCard.tsx'
import { payLink, resultLink, showAmount, type Voucher } from '../../shared/features/repayment/voucher.ts'
import { formatMoney } from '../../shared/lib/money.ts'
import { t } from '../../shared/messages/t.ts'
import { param } from '../../shared/platform/address.ts'
import { toast } from '../../shared/platform/notices.ts'
import { hasSession } from '../../shared/platform/session.ts'
import { Loaded } from '../../shared/screen/Loaded.tsx'
import { Button } from '../../shared/ui/Button.tsx'
import { Card } from '../../shared/ui/Card.tsx'
import { ALERT } from '../../shared/ui/icons.ts'
import { Named } from '../../shared/ui/Logo.tsx'
import { Message } from '../../shared/ui/Message.tsx'
import { Notice } from '../../shared/ui/Notice.tsx'
import { Screen } from '../../shared/ui/Screen.tsx'
import { Skeleton } from '../../shared/ui/Skeleton.tsx'
import { useStore } from '../../shared/ui/useStore.ts'
import { Guides } from './Guides.tsx'
import { $due, voucherNow } from './store.ts'
import { imageOf, wayToPay } from './WayToPay.tsx'

const SKELETON = [420, 150]

interface Props {
  voucher: Voucher & Partial<Payment>
}

/** With no signal the result page may not load, so the answer is given here. */
function HavePaid({ voucher, isUnheard }: Props & { isUnheard?: boolean }): ReactElement {
  const way = isUnheard
    ? { onPress: () => toast(t('savedCode.paidOffline'), 8000) }
    : { href: resultLink(voucher) }
  return (
    <Button look={voucher.url ? 'second' : 'main'} {...way}>
      {t('savedCode.paid')}
    </Button>
  )
}

function Open({ voucher }: Props): ReactElement {
  const load = useStore($due)
  const { payCode, qrText, qrImage, channel, owedThen } = voucher
  const isStarted = Boolean(param('issued'))
  const owed = $due.data()?.amount.centavos
  return (
    <>
      <PendingNotice />
      {/* A server that lists its payments says what became of this one. Any other leaves only the balance. */}
      {!has.payments && owed !== undefined && owed < (owedThen ?? 0) && (
        <Notice tone="caution">
          <b>{t('savedCode.spent')}</b>
          <p>{t('savedCode.spentBody')}</p>
        </Notice>
      )}
      <VoucherCard
        voucher={{ ...voucher, qrImage: imageOf(voucher) }}
        codeLabel={isStarted ? undefined : t('savedCode.contract')}
        heading={<Named logo={payCode?.logo ?? ''} name={payCode?.provider || (channel?.name ?? '')} />}
      >
        {wayToPay(voucher)}
      </VoucherCard>
      {/* The key makes this remount, not shift, when the notice about a saved code goes. */}
      <div className="stack" key={voucher.checked}>
        {(isStarted || has.payments) && <HavePaid voucher={voucher} isUnheard={isUnheard(load)} />}
        {isUnheard(load) && (
          <Notice tone="danger">
            <b>{t('verdict.cannotCheck')}</b>
            {load.state === 'failed' && <p>{load.failure.message}</p>}
            <Button look="plain" onPress={checkAgain}>
              {t('common.tryAgain')}
            </Button>
          </Notice>
        )}
        {(qrText || qrImage) && <ScanSteps />}
        {payCode && (
          <>
            <Notice>{t('savedCode.keepSlip')}</Notice>
            <Guides guides={payCode.guides} />
          </>
        )}
      </div>
    </>
  )
}

function Shown({ voucher }: Props): ReactElement {
  const state = usePaymentState(voucher)
  const bill = useStore($dues).repayment
  const closing = bill && closingAmount(bill)
  if (state !== 'open') return <NotOpen voucher={voucher} state={state} />
  if (!closing || closing >= (voucher.amount?.centavos ?? 0)) return <Open voucher={voucher} />
  const amounts = { amount: showAmount(voucher), owed: formatMoney(closing, voucher.currency) }
  return (
    <Message icon={ALERT} title={t('savedCode.spent')} body={t('savedCode.tooMuch', amounts)} alert>
      <Button href={payLink()}>{t('noCode.getNew')}</Button>
    </Message>
  )
}

function checkAgain(): void {
  $due.reload()
  if (has.payments) $listed.reload()
}

function watch(): void {
  for (const change of ['online', 'offline']) window.addEventListener(change, checkAgain)
}

function Content(): ReactNode {
  const load = useStore($due)
  const voucher = voucherNow(load, usePayments())
  const isListing = useListed()?.state === 'loading'
  // The server's list may still have it, if it was started in another browser.
  const mayBeListed = isListing && param('issued')
  useEffect(watch, [])
  if (voucher) {
    return (
      <>
        <Shown voucher={voucher} />
        <Card key={voucher.checked}>
          <PaidNotShown />
        </Card>
      </>
    )
  }
  return (
    <>
      <Loaded
        from={$due}
        skeleton={SKELETON}
        wayOn={<Button href={payLink()}>{t('verdict.ownCode')}</Button>}
      >
        {(due) => {
          if (due.amount.centavos <= 0) return <NothingDue due={due} />
          if (mayBeListed) return <Skeleton heights={SKELETON} label={t('common.loading')} />
          return <NoCode purpose={$due.kind.purpose} />
        }}
      </Loaded>
      {load.state === 'failed' && isUnheard(load) && !hasSession() && <Notice>{t('savedCode.whose')}</Notice>}
    </>
  )
}

export function SavedCode(): ReactElement {
  return (
    <Screen title={t('title.savedCode')}>
      <Content />
    </Screen>
  )
}
