import { atom } from 'nanostores'
import type { Agreement, AgreementAsk, LoanAsk, Offer, TakenLoan } from '../../api/domain/offer.ts'
import type { BoundOperation, LoanIds } from '../../api/operation.ts'
import { request } from '../../api/request.ts'
import { has, screens } from '../../config/settings.ts'
import { formatMoney } from '../../lib/money.ts'
import { t } from '../../messages/t.ts'
import { inBrowser, loanIds, rememberInEntry } from '../../platform/address.ts'
import { onBack } from '../../platform/back.ts'
import { isWebLink, outsideLink, ownLink } from '../../platform/links.ts'
import { follow, goTo, holdLocks } from '../../platform/navigation.ts'
import { toast } from '../../platform/notices.ts'
import { isCurrentBuild } from '../../screen/currentBuild.ts'
import { locked } from '../../screen/locked.ts'
import { type Resource, resource } from '../../screen/resource.ts'
import { savedApplication } from '../price/appliedFor.ts'
import { beginStep } from '../steps/steps.ts'
import { $loan, STEP_PREFIX } from './loanIntent.ts'

/** The operations of one version of the screen. */
interface Operations<Shown extends Offer> {
  offer: BoundOperation<'read', LoanIds, Shown>
  /** Missing when the lender's adapter has no agreements. */
  agreements?: BoundOperation<'read', LoanIds, Agreement[]>
  agreementLink: BoundOperation<'read', AgreementAsk, string>
  take: BoundOperation<'money', LoanAsk, TakenLoan>
}

export interface Confirmation<Shown extends Offer = Offer> {
  $offer: Resource<Shown>
  /** Missing when the lender's adapter has no agreements. */
  $agreements: Resource<Agreement[]> | undefined
  openAgreement(agreement: Agreement): Promise<void>
  borrow(offer: Offer): Promise<void>
}

/** A tick is for the terms of one build, so it does not outlast a deploy. */
function consentInEntry(): 'given' | 'withheld' | undefined {
  const { consent, consentBuild } = history.state ?? {}
  return consent && (consentBuild === document.body.dataset.build ? consent : 'withheld')
}

/** `missed` is unticked and shown as an error, because the borrower tried to go on without it. */
export const $consent = atom<'given' | 'withheld' | 'missed'>(
  (inBrowser && consentInEntry()) || (screens.agreementTicked ? 'given' : 'withheld'),
)

/** The history entry keeps it, so that Back from an agreement does not tick the box again. */
export function setConsent(isGiven: boolean): void {
  $consent.set(isGiven ? 'given' : 'withheld')
  rememberInEntry({ consent: $consent.get(), consentBuild: document.body.dataset.build })
}

export const $agreementAccepted = atom(false)
export const $reminding = atom(false)

/** The intent's result for a loan that is not final yet: its step, or its link to another site. Otherwise empty. */
function unfinishedAt({ action, url }: TakenLoan): string {
  if (action) return STEP_PREFIX + action.stepId
  return isWebLink(url) && !ownLink(url) ? outsideLink(url) : ''
}

export function confirmationBy<Shown extends Offer>(operations: Operations<Shown>): Confirmation<Shown> {
  const ids = loanIds()
  let isAsking = false
  const $agreements = operations.agreements && resource(operations.agreements, ids, { silent: true })
  const $offer = resource(operations.offer, ids, {
    freshOnReturn: true,
    onData: () => $agreements?.get().state === 'failed' && $agreements.reload(),
  })

  onBack(() => {
    $reminding.set(!isAsking && !$loan.get() && Boolean($offer.data()?.reminder))
    return $reminding.get()
  })

  async function openAgreement({ position }: Agreement): Promise<void> {
    const outcome = await request(
      operations.agreementLink,
      { ...ids, position },
      { wait: t('common.loading') },
    )
    // Android downloads a PDF and leaves the page in place, so the locks must not wait for a new one.
    if (outcome.ok && follow(outcome.data)) holdLocks()
  }

  async function borrow({ amount, term, termUnit, currency, productName }: Offer): Promise<void> {
    if ($consent.get() !== 'given') {
      $consent.set('missed')
      return toast(t('confirm.tickFirst'))
    }
    if (!(await isCurrentBuild())) return
    const orderOf = (taken: TakenLoan): string => taken.orderId || (ids.orderId ?? '')
    isAsking = true
    const outcome = await $loan.send(
      operations.take,
      { ...ids, amount, term, termUnit },
      {
        wait: t('common.loading'),
        label: `${productName} ${formatMoney(amount.centavos, currency)}`,
        remember: (taken) => unfinishedAt(taken) || orderOf(taken),
      },
    )
    isAsking = false
    if (!outcome.ok) return
    const from = { from: 'confirm' }
    const { action, url } = outcome.data
    if (has.steps && action) return beginStep('loan', action)
    savedApplication.remove(ids.productId)
    if (unfinishedAt(outcome.data)) follow(url)
    else if (url) follow(url, 'replace', from)
    else goTo('order', { ...ids, orderId: orderOf(outcome.data) || undefined, ...from }, 'replace')
  }

  return { $offer, $agreements, openAgreement: locked(openAgreement), borrow: locked(borrow) }
}
