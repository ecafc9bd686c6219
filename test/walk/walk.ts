import { applicationOf } from '../../shared/tooling/sandbox/application/application.ts'
import { catchUp } from '../../shared/tooling/sandbox/payments.ts'
import { startClock } from './clock.ts'
import { EVENTS } from './events.ts'
import { watchIntents } from './intentRules.ts'
import { takePhone } from './phone.ts'
import { faultOnScreen } from './screenRules.ts'
import { watchSessions } from './sessionRules.ts'
import { STARTS } from './starts.ts'
import { CLOCKS, dice, nextStep, type Step } from './steps.ts'
import { pageOf } from './words.ts'

const LENGTH = 16
const LOADS = /open$|^(reload|restart|Android)/
const RETURNS = /^(Back|Forward|other tab|come back)/

function kindOfPhone({ any, chance }) {
  const hasStorage = chance(0.85)
  return {
    hasStorage,
    hasWorker: hasStorage && chance(0.3),
    keepsPages: chance(0.5),
    isHosted: chance(0.15),
    hasUserIds: chance(0.75),
    days: any([0, ...CLOCKS]),
    /** How readily it changes hands. */
    sharing: any([3, 25]),
  }
}

/** Takes one walk, and stops at its first fault. With `given`, it takes those steps in place of the seed's own. */
export async function walk(rig, seed: number, given?: Step[]) {
  const random = dice(seed)
  const [scenario, links] = random.any(STARTS)
  const first = { action: 'open', who: 'Ana', on: random.any(links) }
  const kind = kindOfPhone(random)
  startClock()
  const cookies = [random.chance(0.3), random.chance(0.3)]
  const visit = rig.lender.receive(cookies.map((usesCookie) => ({ ...kind, scenario, usesCookie })))
  const { people, calls } = visit
  const [sessions, intents] = [watchSessions(visit, kind), watchIntents(visit, kind)]
  const phone = await takePhone(rig, visit, kind)
  const steps: Step[] = []
  const booksInView = () => (seen.person ?? people[0]).borrower

  function take(step: Step) {
    const event = EVENTS[step.action]
    if (event) {
      const row = event.find(booksInView())
      if (!row) return undefined
      event.act(booksInView(), row)
    }
    if (step.action === 'deploy') visit.deploy()
    if (/seconds/.test(step.action)) for (const { borrower } of people) applicationOf(borrower).decidesAt = 0
    return phone.take(event || step.value === 'and come back' ? { action: 'come back' } : step)
  }

  /** A payment that this phone started, and was told of, since the last logout. With no signal it still knows it. */
  function isKept(payment, step: Step) {
    const start = calls.find((call) => call.payment === payment && !call.fault)
    const isOffline = step.line?.fault === 'offline' && step.line.hitsAll && LOADS.test(step.action)
    if (!start || !isOffline || !kind.hasStorage || !kind.hasUserIds) return false
    // With no signal, nothing corrects the phone's clock.
    return !steps.slice(steps.indexOf(start.step)).some(({ action }) => /^(log out|restart)/.test(action))
  }

  function faultIn(step: Step, before, made) {
    const { action, line } = step
    for (const { borrower } of people) catchUp(borrower)
    const [error] = rig.browser.errors
    const strayed = sessions.faultIn(step, before, seen, made, phone.tab())
    seen.person = sessions.ownerOf(seen)
    seen.books = JSON.stringify([
      Date.now(),
      people.map(({ borrower: { loans, payments } }) => [loans, payments]),
    ])
    const isNew = !line && LOADS.test(action)
    const hasReturned = RETURNS.test(action) || action in EVENTS || step.value === 'and come back'
    const hasRead = isNew || hasReturned || seen.document !== before.document
    const isClear = !line && !seen.slow.length && !made.some(({ status }) => status === 401)
    seen.isInformed =
      seen.person && isClear && (hasRead || (before.isInformed && before.books === seen.books))
    const isBack = hasReturned && !line
    const facts = {
      seen,
      calls,
      isNew,
      isBack,
      build: visit.release.build,
      isKept: (one) => isKept(one, step),
    }
    return (
      (error && `The page threw ${error}`) ||
      strayed ||
      intents.faultIn(step, before, seen, made) ||
      faultOnScreen(facts)
    )
  }

  let seen = await phone.begin(first)
  let fault = faultIn(first, {}, calls)
  const [screens, met] = [new Set(), new Set()]
  for (let turn = 0; !fault && (given ? turn < given.length : steps.length < LENGTH); turn++) {
    const facts = {
      seen,
      steps,
      links,
      phone: kind,
      books: booksInView(),
      hasSent: calls.some(({ wish }) => wish),
    }
    const step = given?.[turn] ?? nextStep(facts, random)
    const [before, known] = [seen, calls.length]
    visit.step = step
    const next = await take(step)
    if (!next) continue
    seen = next
    steps.push(step)
    fault = faultIn(step, before, calls.slice(known))
    screens.add(pageOf(seen.address))
    met.add(step.action.replace(/[:,]/, ''))
    if (seen.isFromWorker) met.add('a page from the worker')
    if (seen.isRestored) met.add('a page from the page cache')
    if (seen.isRestored && !kind.keepsPages) fault = 'The probe no longer keeps pages out of the page cache'
    if (process.env.TRACE)
      console.log(
        step,
        seen.address,
        seen.text,
        calls.slice(known).map(({ path, token, status }) => `${status} ${path} ${token}`),
      )
  }
  await phone.putDown()
  for (const { wish, payment } of calls)
    if (wish) met.add(`sent ${payment?.kind === 'rollover' ? 'rollover' : wish}`)
  const start = `${scenario} at /${first.on}, ${JSON.stringify({ ...kind, cookies })}`
  return { start, steps, fault, calls: calls.filter(({ wish }) => wish), screens, met, text: seen.text }
}
