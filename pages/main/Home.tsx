import { type ReactElement, useLayoutEffect } from 'react'
import { HomeSlot } from '#hiram/slots/home'
import type { Loans } from '../../shared/api/domain/loans.ts'
import type { LoanIds } from '../../shared/api/operation.ts'
import { has } from '../../shared/config/settings.ts'
import { CallUs } from '../../shared/features/orders/CallUs.tsx'
import { NextDue, nextOf } from '../../shared/features/orders/NextDue.tsx'
import { PayButton, Pending } from '../../shared/features/orders/Paying.tsx'
import { Products } from '../../shared/features/products/Products.tsx'
import { OpenPayments } from '../../shared/features/repayment/OpenPayments.tsx'
import { StepNotices } from '../../shared/features/steps/StepNotices.tsx'
import { t } from '../../shared/messages/t.ts'
import { linkTo } from '../../shared/platform/links.ts'
import { LastKnown } from '../../shared/screen/LastKnown.tsx'
import { LogInAgain } from '../../shared/screen/LogInAgain.tsx'
import { leadVisitorToLogin } from '../../shared/screen/visitor.ts'
import { Button } from '../../shared/ui/Button.tsx'
import { Card } from '../../shared/ui/Card.tsx'
import { CHAT, WALLET } from '../../shared/ui/icons.ts'
import { LinkRow } from '../../shared/ui/LinkRow.tsx'
import { Message } from '../../shared/ui/Message.tsx'
import { Notice } from '../../shared/ui/Notice.tsx'
import { ActionBar, Screen } from '../../shared/ui/Screen.tsx'
import { useStore } from '../../shared/ui/useStore.ts'
import { ApplicationLead, ApplicationRow } from './Application.tsx'
import { Limit } from './Limit.tsx'
import { LoanList } from './LoanList.tsx'
import { $laterPages, $loans, arrange, pay, showMore } from './store.ts'

const SLIDERS = 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6'

function Links({ withProducts }: { withProducts?: boolean }): ReactElement {
  return (
    <Card>
      {withProducts && (
        <LinkRow icon={WALLET} href={linkTo('products')}>
          {t('main.products')}
        </LinkRow>
      )}
      <LinkRow icon={SLIDERS} href={linkTo('setting')}>
        {t('title.setting')}
      </LinkRow>
      <LinkRow icon={CHAT} href={linkTo('customerService')}>
        {t('title.customerService')}
      </LinkRow>
    </Card>
  )
}

/**
 * Shown when no loan is open: an application, or else the products. With stale data, it only says that none is open.
 */
function NothingOpen({ isStale }: { isStale?: boolean }): ReactElement {
  if (has.apply && !isStale) return <ApplicationLead />
  return (
    <>
      <Notice>{t('main.none')}</Notice>
      {!has.apply && !isStale && has.readRecommendations && <Products />}
    </>
  )
}

function Overview({ first, isStale }: { first: Loans; isStale?: boolean }): ReactElement {
  const pages = [first, ...useStore($laterPages)]
  const { open, past } = arrange(pages)
  const { hasMore, loans: lastPage } = pages[pages.length - 1] as Loans
  const due = open.find(nextOf)
  const loanOf = ({ orderId }: LoanIds): string | undefined =>
    open.length > 1 ? open.find((loan) => loan.orderId === orderId)?.productName : undefined
  return (
    <>
      {has.steps && !isStale && <StepNotices />}
      {due && <NextDue loan={due} lead={due.productName && `${due.productName} · `} isStale={isStale} />}
      {due && <Pending loan={due} />}
      {open.length > 0 && <OpenPayments standing={Boolean(isStale) && 'repayment'} loanOf={loanOf} />}
      {open.length === 0 && <NothingOpen isStale={isStale} />}
      <LoanList title={t('main.open')} loans={open} isStale={isStale} />
      {!isStale && <Limit {...first} />}
      <LoanList title={t('main.past')} loans={past} />
      {isStale ? (
        <Phone />
      ) : (
        <>
          {hasMore && lastPage.length > 0 && (
            <Button look="second" onPress={showMore}>
              {t('main.more')}
            </Button>
          )}
          {has.apply && open.length > 0 && <ApplicationRow />}
          {HomeSlot && <HomeSlot loans={[...open, ...past]} />}
          <Links withProducts={has.apply || open.length > 0} />
          {due && has.repayScreen && (
            <ActionBar>
              <PayButton loan={due} onPress={() => pay(due)} />
            </ActionBar>
          )}
        </>
      )}
    </>
  )
}

function Phone(): ReactElement {
  return (
    <Card>
      <CallUs />
    </Card>
  )
}

export function Home(): ReactElement {
  useLayoutEffect(() => leadVisitorToLogin($loans), [])
  const load = useStore($loans)
  const failure = load.state === 'failed' && !$loans.lastKnown() && load.failure.kind
  return (
    <Screen title={t('title.main')}>
      {failure === 'signedOut' ? (
        <Message icon={WALLET} title={t('main.logIn')} body={t('main.logInWhy')}>
          <LogInAgain />
        </Message>
      ) : (
        <LastKnown from={$loans} skeleton={[148, 240]}>
          {(first, isStale) => <Overview first={first} isStale={isStale} />}
        </LastKnown>
      )}
      {failure && failure !== 'signedOut' && <OpenPayments standing="repayment" />}
      {failure && <Phone />}
    </Screen>
  )
}
