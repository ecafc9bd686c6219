import en from '../../shared/messages/en.json' with { type: 'json' }
import { applicationOf } from '../../shared/tooling/sandbox/application/application.ts'
import { findLoan } from '../../shared/tooling/sandbox/loans.ts'
import { totalOwed } from '../../shared/tooling/sandbox/owed.ts'
import { PAYMENT_RULES } from './paymentRules.ts'
import { amountsIn, isMoneyButton, pageOf, saying } from './words.ts'

/** What must hold of any screen. Each rule gives what is wrong, or nothing. */

/** The page reloads once this has been read. */
const OUT_OF_DATE = saying('common.outOfDate')
const withAmount = (key: string) => new RegExp(`(${saying(key).source}) ₱\\S+`)
/** In English alone, since its Filipino also marks one paid period. */
const FULLY_PAID = new RegExp(en['order.settled'])
const SETTLED = new RegExp(`${FULLY_PAID.source}|${saying('nothingDue.title', 'loanHelp.oweNothing').source}`)
const wasTaken = ({ state }) => /paid|posting|reversed/.test(state)

/** Words that say that something has happened, and what the books must then show. */
const EVENTS = [
  [
    saying('confirm.justTaken'),
    ({ calls, borrower }) => calls.some(({ loan }) => borrower.loans.includes(loan)),
  ],
  [
    withAmount('legacyRepay.paid'),
    ({ borrower, said }) => borrower.payments.some((one) => wasTaken(one) && one.amount === said),
  ],
  [
    withAmount('payment.received'),
    ({ named, said }) => named.some((one) => /paid|reversed/.test(one.state) && one.amount === said),
  ],
  [
    withAmount('paymentResult.pending'),
    ({ named, said }) => named.some((one) => wasTaken(one) && one.amount === said),
  ],
  [saying('paymentResult.failed'), ({ named }) => named.some(({ state }) => state === 'failed')],
  [
    saying('paymentResult.reversed', 'due.reversed'),
    ({ named }) => named.some(({ state }) => state === 'reversed'),
  ],
  [saying('due.pending', 'order.pending'), ({ borrower }) => borrower.payments.some(wasTaken)],
  [
    SETTLED,
    ({ borrower }) =>
      borrower.loans.some((loan) => !totalOwed(borrower, loan)) ||
      borrower.payments.some(({ left }) => left === 0),
  ],
  [
    saying('loanHelp.cancelTaken', 'loanHelp.returning', 'loanHelp.cancelled'),
    ({ borrower }) => borrower.loans.some((loan) => loan.isCancelled),
  ],
  [saying('apply.step.sent', 'apply.inReview'), ({ borrower }) => applicationOf(borrower).state !== 'draft'],
]

/** The same for how things stand now, which only a page that has just heard can know. */
const STATES = [
  [
    withAmount('payment.received'),
    ({ named, said }) => named.some((one) => one.state === 'paid' && one.amount === said),
  ],
  [
    saying('due.pending', 'order.pending'),
    ({ borrower }) => borrower.payments.some(({ state }) => state === 'posting'),
  ],
  [
    saying('nothingDue.title', 'loanHelp.oweNothing'),
    ({ borrower, loan }) => !loan || !totalOwed(borrower, loan),
  ],
  [FULLY_PAID, ({ borrower }) => borrower.loans.some((loan) => !totalOwed(borrower, loan))],
  [saying('noCode.expired'), ({ named }) => named.some(({ state }) => state === 'expired')],
]

function claims({ seen, borrower, calls, loan, query, page }) {
  if (page === 'sandbox') return undefined
  const named = borrower.payments.filter(
    ({ reference }) => reference === (query.get('reference') ?? query.get('issued') ?? reference),
  )
  for (const [words, holds] of seen.isInformed ? [...EVENTS, ...STATES] : EVENTS) {
    const claim = words.exec(seen.text)?.[0]
    if (claim && !holds({ borrower, calls, loan, named, said: amountsIn(claim)[0] }))
      return `The screen says "${claim}", and the books do not`
  }
}

function oneFigure({ seen: { figures, controls } }) {
  const named = controls.filter(isMoneyButton).flatMap(({ name }) => amountsIn(name).slice(0, 1))
  const shown = new Set([...named, ...figures.flatMap((figure) => amountsIn(figure))])
  if (shown.size > 1) return `The figure and the button name different amounts: ${[...shown].join(' and ')}`
}

function wayForward({ seen: { isBroken, isWaiting, slow, controls, text }, page }) {
  if (isBroken) return 'The screen has given way to its Reload message'
  if (slow.length || OUT_OF_DATE.test(text) || page === 'sandbox') return undefined
  if (isWaiting) return 'The screen waits, and no reply is on its way'
  if (!controls.some(({ isContent }) => isContent)) return 'The screen has nothing to tap'
}

function buildIsServed({ seen, page, isNew, isBack, build }) {
  if (!seen.build || seen.build === build) return undefined
  if (isNew) return 'The page has opened from a build that has been replaced'
  if (isBack && ['theWith', 'theSecond', 'Generals', 'apply'].includes(page))
    return 'The borrower has come back to the terms of a build that has been replaced'
}

export function faultOnScreen(given) {
  const { person } = given.seen
  const page = pageOf(given.seen.address)
  if (page === undefined) return undefined // the browser's own page, for a phone that is offline
  const query = new URL(given.seen.address).searchParams
  const borrower = person?.borrower
  const loan = person && findLoan(borrower, query.get('orderId'))
  const facts = { ...given, borrower, page, query, loan }
  return [oneFigure, wayForward, buildIsServed, ...(person ? [claims] : []), ...(loan ? PAYMENT_RULES : [])]
    .map((rule) => rule(facts))
    .find(Boolean)
}
