import { type ReactElement, useEffect, useLayoutEffect } from 'react'
import { api, has } from '../../shared/config/settings.ts'
import { CallUs } from '../../shared/features/orders/CallUs.tsx'
import { $listed } from '../../shared/features/repayment/payments.ts'
import { t } from '../../shared/messages/t.ts'
import { inBrowser } from '../../shared/platform/address.ts'
import { linkTo } from '../../shared/platform/links.ts'
import { hasSession } from '../../shared/platform/session.ts'
import { Loaded } from '../../shared/screen/Loaded.tsx'
import { LogInAgain } from '../../shared/screen/LogInAgain.tsx'
import { Button } from '../../shared/ui/Button.tsx'
import { Card } from '../../shared/ui/Card.tsx'
import { RECEIPT } from '../../shared/ui/icons.ts'
import { Message } from '../../shared/ui/Message.tsx'
import { Notice } from '../../shared/ui/Notice.tsx'
import { Screen } from '../../shared/ui/Screen.tsx'
import { useStore } from '../../shared/ui/useStore.ts'
import { Answer } from './Answer.tsx'
import { keepAsking, nameLastStarted } from './store.ts'

/** The part of the screen that applies whatever became of the payment. */
function Meanwhile(): ReactElement {
  return (
    <>
      <Notice tone="caution">{t('paymentResult.ifPaid')}</Notice>
      <Card>
        <CallUs />
      </Card>
    </>
  )
}

/** A wallet app often returns the borrower to another browser than the one they left. */
function NoSession(): ReactElement {
  const body = has.login ? t('paymentResult.logIn') : t('paymentResult.goBack')
  return (
    <>
      <Message icon={RECEIPT} title={t('paymentResult.noSession')} body={body}>
        {has.login ? <LogInAgain /> : <Button href={linkTo('download')}>{t('title.download')}</Button>}
      </Message>
      <Meanwhile />
    </>
  )
}

function Asking(): ReactElement {
  const load = useStore($listed)
  useLayoutEffect(nameLastStarted, [])
  useEffect(keepAsking, [])
  return (
    <>
      <Loaded from={$listed} skeleton={[132, 260]}>
        {(payments) => <Answer payments={payments} isStale={load.state === 'ready' && load.isStale} />}
      </Loaded>
      {load.state === 'failed' && <Meanwhile />}
    </>
  )
}

export function PaymentResult(): ReactElement {
  const canAsk = !inBrowser || api.cookies || hasSession()
  return <Screen title={t('title.paymentResult')}>{canAsk ? <Asking /> : <NoSession />}</Screen>
}
