import type { ReactElement } from 'react'
import { wording } from '../config/wording.ts'
import { formatInstant, parseInstant } from '../format/dates.ts'
import { formatMoney } from '../format/money.ts'
import { DAY_MS } from '../platform/storage.ts'
import { Named } from '../ui/Logo.tsx'
import { Notice } from '../ui/Notice.tsx'
import { Barcode } from './Barcode.tsx'
import type { Slip } from './savedCodes.ts'
import { Voucher } from './Voucher.tsx'

const text = wording({
  expired: { en: 'This code has expired. Get a new one.', fil: 'Expired na ang code. Kumuha ng bago.' },
})

/** The voucher for a code that came from the server. */
export function SlipVoucher({ slip, codeLabel }: { slip: Slip; codeLabel?: string }): ReactElement {
  const { code, barcode, provider, logo, expiry } = slip.payCode
  const instant = parseInstant(expiry)
  const isWholeDay = !/:|^\d+$/.test(expiry)
  const endsAt = instant && instant + (isWholeDay ? DAY_MS - 1 : 0)
  return (
    <>
      <Named logo={logo} name={provider} />
      <Voucher
        amount={formatMoney(slip.amount.centavos, slip.currency)}
        code={code}
        codeLabel={codeLabel}
        expiry={endsAt ? formatInstant(endsAt).slice(0, -3) : expiry}
      >
        {endsAt && endsAt < Date.now() ? (
          <Notice tone="danger">{text.expired}</Notice>
        ) : (
          <Barcode value={barcode} />
        )}
        {barcode !== code && <p className="quiet centered">{barcode}</p>}
      </Voucher>
    </>
  )
}
