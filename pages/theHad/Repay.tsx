import type { ReactElement } from 'react'
import { readBill } from '../../shared/api/calls/repayment.ts'
import { wording } from '../../shared/config/wording.ts'
import { AddToCalendar } from '../../shared/repayment/AddToCalendar.tsx'
import { DueBody } from '../../shared/repayment/DueBody.tsx'
import { DueHero } from '../../shared/repayment/DueHero.tsx'
import { LoadedDue } from '../../shared/repayment/LoadedDue.tsx'
import { readDue } from '../../shared/repayment/readDue.ts'
import { Screen } from '../../shared/ui/Screen.tsx'

const text = wording({ title: { en: 'Repayment', fil: 'Pagbabayad' } })

const $bill = readDue(readBill, 'repayment')

export function Repay(): ReactElement {
  return (
    <Screen title={text.title}>
      <LoadedDue from={$bill} skeleton={[147, 185]}>
        {(bill) => (
          <>
            <DueHero due={bill} />
            <DueBody from={$bill} due={bill}>
              <AddToCalendar bill={bill} />
            </DueBody>
          </>
        )}
      </LoadedDue>
    </Screen>
  )
}
