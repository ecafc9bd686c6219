import type { ReactElement } from 'react'
import type { Bill, Rollover } from '../api/calls/repayment.ts'
import { wording } from '../config/wording.ts'
import { type Centavos, formatMoney } from '../format/money.ts'
import { Rows } from '../ui/Rows.tsx'
import { delayCost } from './delayCost.ts'

const text = wording({
  now: { en: 'You pay now', fil: 'Babayaran ngayon' },
  later: { en: 'Still to pay after', fil: 'Matitirang babayaran' },
  added: { en: 'The delay adds', fil: 'Dagdag dahil sa extension' },
  unknown: { en: 'Not known', fil: 'Hindi tiyak' },
})

export function DelayCostRows({
  rollover,
  bill,
}: {
  rollover: Rollover
  bill: Bill | undefined
}): ReactElement {
  const { later, added } = delayCost(rollover, bill)
  const show = (centavos: Centavos | undefined): string =>
    centavos === undefined ? text.unknown : formatMoney(centavos, rollover.currency)
  return (
    <Rows
      rows={[
        { label: text.now, value: show(rollover.amount.centavos) },
        { label: text.later, value: show(later) },
        { label: text.added, value: show(added), strong: true },
      ]}
    />
  )
}
