import { atom } from 'nanostores'
import { currencyOf, text } from '../../api/decode.ts'
import { parseAmount } from '../../lib/money.ts'
import { param } from '../../platform/address.ts'
import { onReturn } from '../../platform/onReturn.ts'
import { hasSession } from '../../platform/session.ts'
import { PATIENCE_MS } from '../../screen/resource.ts'
import { type LazyStore, once } from '../../ui/useStore.ts'
import { judge, unheard, type Verdict } from './linkVerdict.ts'
import type { Voucher } from './voucher.ts'

export interface LinkCheck extends LazyStore<Verdict> {
  /** What the address itself says. */
  link: Voucher
  retry(): Promise<void>
}

const DO_NOT_PAY: Verdict['state'][] = ['foreign', 'nothingDue', 'withheld']

function linkedVoucher(amountName: string): Voucher {
  const code = text.read(param('payCode')).trim()
  const amount = parseAmount(param(amountName) ?? '')
  return {
    purpose: 'repayment',
    checked: 'never',
    currency: currencyOf(false),
    amount: amount && amount.centavos > 0 ? amount : undefined,
    payCode: code ? { code, barcode: '', provider: '', logo: '', expiry: '', guides: [] } : undefined,
  }
}

/** Checks the address's code and amount against the order that it names, or else the session's own. */
export function checkLink(amountName: string): LinkCheck {
  const link = linkedVoucher(amountName)
  const $verdict = atom<Verdict>({ state: 'checking' })
  let meanwhile: Verdict | undefined
  let latest = 0

  async function retry(): Promise<void> {
    const turn = ++latest
    const verdict = await judge(link, (early) => {
      meanwhile = early
    })
    // Once the server has ruled a code out, a retry that gets no answer must not bring the code back.
    const stands =
      DO_NOT_PAY.includes($verdict.get().state) && verdict.state === 'shown' && verdict.voucher === link
    if (turn === latest && !stands) $verdict.set(verdict)
  }

  const start = once(() => {
    if (!param('orderId') && !(hasSession() && (link.payCode || link.amount))) {
      $verdict.set({ state: 'shown', voucher: link })
      return
    }
    retry()
    onReturn(retry)
    setTimeout(
      () => $verdict.get().state === 'checking' && $verdict.set(meanwhile ?? unheard(link)),
      PATIENCE_MS,
    )
  })

  return Object.assign($verdict, { link, retry, start })
}
