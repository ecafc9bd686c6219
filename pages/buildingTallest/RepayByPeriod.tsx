import type { ReactElement } from 'react'
import type { Bill } from '../../shared/api/domain/repayment.ts'
import { isSpecified } from '../../shared/config/layout.ts'
import { AddToCalendar } from '../../shared/features/repayment/AddToCalendar.tsx'
import { DueHero } from '../../shared/features/repayment/DueHero.tsx'
import { bills, readDue } from '../../shared/features/repayment/dues.ts'
import { isLate } from '../../shared/features/repayment/expiry.ts'
import { LoadedDue } from '../../shared/features/repayment/LoadedDue.tsx'
import { amountFor, dueNow, unpaidPeriods } from '../../shared/features/repayment/owed.ts'
import { PaidNotShown } from '../../shared/features/repayment/PaidNotShown.tsx'
import { PayBar } from '../../shared/features/repayment/PayBar.tsx'
import { formatMoney } from '../../shared/lib/money.ts'
import { t } from '../../shared/messages/t.ts'
import { toast } from '../../shared/platform/notices.ts'
import { useParam } from '../../shared/screen/useParam.ts'
import { Button } from '../../shared/ui/Button.tsx'
import { Card } from '../../shared/ui/Card.tsx'
import { Hero } from '../../shared/ui/Hero.tsx'
import { Notice } from '../../shared/ui/Notice.tsx'
import { ActionBar, Screen } from '../../shared/ui/Screen.tsx'
import { Periods } from './Periods.tsx'

const $bill = readDue(bills)

function Help({ bill }: { bill: Bill }): ReactElement {
  return (
    <Card>
      <AddToCalendar bill={bill} />
      <PaidNotShown />
    </Card>
  )
}

function WholeBill({ bill }: { bill: Bill }): ReactElement {
  const due = dueNow(bill)
  return (
    <>
      <DueHero {...due} currency={bill.currency} />
      <Notice>{t('repayByPeriod.noPeriods')}</Notice>
      <Help bill={bill} />
      <PayBar from={$bill} due={bill} amount={due.amount} />
    </>
  )
}

function ByPeriod({ bill }: { bill: Bill }): ReactElement {
  const unpaid = unpaidPeriods(bill)
  const periods = unpaid.filter(({ isNotYetPayable }) => !isNotYetPayable)
  const late = periods.filter(({ date }) => isLate(date)).length
  // The address keeps the first period and the count, so a reload makes the same request. After a payment the first
  // period is another, and the choice starts again.
  const [choice, choose] = useParam('chosen')
  const [first, chosen = ''] = choice.split('x')
  const isKept = first === String(periods[0]?.number) && /^\d+$/.test(chosen)
  const count = isKept ? Math.min(Number(chosen), periods.length) : late || Math.min(1, periods.length)
  const setCount = (next: number): void => choose(`${periods[0]?.number}x${next}`)
  const amount = amountFor(periods.slice(0, count), bill)
  return (
    <>
      <Hero
        tone={late ? 'late' : undefined}
        label={t('voucher.total')}
        figure={count ? formatMoney(amount.centavos, bill.currency) : '—'}
      >
        <p aria-live="polite">{t('repayByPeriod.chosen', { count, all: unpaid.length })}</p>
      </Hero>
      {!isSpecified && bill.notice && <Notice>{bill.notice}</Notice>}
      <Periods periods={periods} currency={bill.currency} count={count} onChoose={setCount} />
      <Help bill={bill} />
      {count ? (
        <PayBar from={$bill} due={bill} amount={amount} />
      ) : (
        <ActionBar>
          <Button unavailable onPress={() => toast(t('repayByPeriod.chooseOne'))}>
            {t('repayByPeriod.chooseOne')}
          </Button>
        </ActionBar>
      )}
    </>
  )
}

export function RepayByPeriod(): ReactElement {
  return (
    <Screen title={t('title.repayByPeriod')}>
      <LoadedDue from={$bill} skeleton={[147, 245]}>
        {(bill) => (unpaidPeriods(bill).length ? <ByPeriod bill={bill} /> : <WholeBill bill={bill} />)}
      </LoadedDue>
    </Screen>
  )
}
