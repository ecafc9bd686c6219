import { type ReactElement, type ReactNode, useState } from 'react'
import { currencyOf } from '../../shared/api/decode.ts'
import type { PaymentWays } from '../../shared/api/domain/paymentWay.ts'
import { isAwaited } from '../../shared/features/repayment/dues.ts'
import { NothingDue } from '../../shared/features/repayment/NothingDue.tsx'
import { OpenPayments, Reversal } from '../../shared/features/repayment/OpenPayments.tsx'
import {
  $debit,
  PendingNotice,
  UnknownPayments,
  useIsPending,
} from '../../shared/features/repayment/Unsettled.tsx'
import { withQuery } from '../../shared/lib/query.ts'
import { t } from '../../shared/messages/t.ts'
import { loanIds, param } from '../../shared/platform/address.ts'
import { linkTo } from '../../shared/platform/links.ts'
import { Loaded } from '../../shared/screen/Loaded.tsx'
import type { Resource } from '../../shared/screen/resource.ts'
import { Button } from '../../shared/ui/Button.tsx'
import { Card } from '../../shared/ui/Card.tsx'
import { Choice } from '../../shared/ui/Choice.tsx'
import { Hero } from '../../shared/ui/Hero.tsx'
import { ALERT, CHECK } from '../../shared/ui/icons.ts'
import { Message } from '../../shared/ui/Message.tsx'
import { Notice } from '../../shared/ui/Notice.tsx'
import { Paged } from '../../shared/ui/Paged.tsx'
import { ActionBar, Screen } from '../../shared/ui/Screen.tsx'
import { Skeleton } from '../../shared/ui/Skeleton.tsx'
import { useStore } from '../../shared/ui/useStore.ts'
import { amountAsked } from './amount.ts'
import { $bill, $chosen, $isChoiceMissing, $step, $ways, ALIPAY, choose, pay, showAmount } from './store.ts'
import { Verify } from './Verify.tsx'
import './PaymentWay.css'

/** The account screen returns here once the card is saved. */
function addCardLink(): string {
  const next = withQuery(location.pathname, {
    ...loanIds(),
    amount: param('amount'),
    couponId: param('couponId'),
  })
  return linkTo('bindCard', { ...loanIds(), next })
}

function Ways({ ways, owed, linked }: { ways: PaymentWays; owed: string; linked?: string }): ReactElement {
  const [wantsLinked, setWantsLinked] = useState(false)
  const isPart = Number(linked) < Number(owed)
  const amount = (wantsLinked && isPart && linked) || owed
  const chosen = useStore($chosen)
  const isPending = useIsPending()
  const isMissing = useStore($isChoiceMissing)
  const way = (id: string, name: string, note: string): ReactElement => (
    <Choice group="way" checked={id === chosen} invalid={isMissing} onChange={() => choose(id)} key={id}>
      <b>{name}</b> <span className="quiet way-note">{note}</span>
    </Choice>
  )
  return (
    <>
      <Hero label={t('legacyRepay.amount')} figure={showAmount(amount)} />
      {linked && (
        <Notice tone="caution">
          <p>{t('legacyRepay.otherAmount', { linked: showAmount(linked), amount: showAmount(owed) })}</p>
          {isPart && (
            <Button look="plain" onPress={() => setWantsLinked(!wantsLinked)}>
              {t('pay.instead', { amount: showAmount(wantsLinked ? owed : linked) })}
            </Button>
          )}
        </Notice>
      )}
      <Card title={t('legacyRepay.payWith')}>
        {!ways.cards.length && <p className="quiet">{t('legacyRepay.noCards')}</p>}
        <div role="radiogroup" aria-label={t('legacyRepay.payWith')}>
          <Paged items={ways.cards}>
            {(cards) =>
              cards.map(({ id, bankName, number }) =>
                way(id, bankName, number && t('legacyRepay.ending', { digits: number.slice(-4) })),
              )
            }
          </Paged>
          {ways.hasAlipay && way(ALIPAY, t('legacyRepay.alipay'), t('legacyRepay.alipayNote'))}
        </div>
        <Button look="second" href={addCardLink()}>
          {t('legacyRepay.addCard')}
        </Button>
      </Card>
      <ActionBar>
        <Button look={isPending ? 'second' : 'main'} unavailable={!chosen} onPress={() => pay(ways, amount)}>
          {t('legacyRepay.pay', { amount: showAmount(amount) })}
        </Button>
      </ActionBar>
    </>
  )
}

function SeeOrder({
  icon,
  title,
  body,
  children,
}: {
  icon: string
  title: string
  body?: string
  children?: ReactNode
}): ReactElement {
  return (
    <Message icon={icon} title={title} body={body} alert>
      <Button href={linkTo('order', loanIds())}>{t('legacyRepay.seeOrder')}</Button>
      {children}
    </Message>
  )
}

function Content({ ways }: { ways: PaymentWays }): ReactNode {
  const [step, sent] = [useStore($step), useStore($debit)]
  const { amount, linked } = amountAsked(ways, $bill?.data())
  const isOwed = Number(amount) > 0
  if (sent?.result) {
    return (
      <>
        <Reversal />
        <SeeOrder icon={CHECK} title={t('legacyRepay.paid')} body={showAmount(sent.result)}>
          {isOwed && (
            <Button look="plain" onPress={$debit.forget}>
              {t('legacyRepay.again')}
            </Button>
          )}
        </SeeOrder>
      </>
    )
  }
  if (step === 'duplicate') return <SeeOrder icon={ALERT} title={t('legacyRepay.duplicate')} />
  if (!amount) return <SeeOrder icon={ALERT} title={t('legacyRepay.noAmount')} />
  if (!isOwed)
    return (
      <NothingDue due={{ amount: { centavos: Number(amount), raw: amount }, currency: currencyOf(false) }} />
    )
  return (
    <>
      {step === 'choosing' && <UnknownPayments />}
      <PendingNotice />
      <OpenPayments />
      <Ways ways={ways} owed={amount} linked={linked} />
      {step !== 'choosing' && <Verify pending={step} />}
    </>
  )
}

const SKELETON = [124, 300]

export function PaymentWay(): ReactElement {
  const isBillAwaited = isAwaited(useStore(($bill ?? $ways) as Resource<unknown>))
  return (
    <Screen title={t('title.legacyRepay')}>
      <Loaded from={$ways} skeleton={SKELETON}>
        {(ways) =>
          isBillAwaited ? (
            <Skeleton heights={SKELETON} label={t('common.loading')} />
          ) : (
            <Content ways={ways} />
          )
        }
      </Loaded>
    </Screen>
  )
}
