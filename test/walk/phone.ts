import { DAY_MS } from '../../shared/lib/manilaDay.ts'
import { inboxOf } from '../../shared/tooling/sandbox/inbox.ts'
import { clockAhead, letPass } from './clock.ts'
import { config } from './site.ts'
import { SMS_CODE } from './steps.ts'
import { named, pageOf, saying } from './words.ts'

const LOG_IN = named('common.logIn')
const LOG_OUT = named('setting.logOut')

/** What people do with the phone. Each action gives the screen that it led to, or nothing when it cannot be taken. */
export async function takePhone({ browser, lender: { origin } }, visit, kind) {
  const settings = { ...kind, host: kind.isHosted && config.bridge }
  let [tabs, daysOff, seen] = [0, kind.days]
  let [tab, other] = []

  const personNamed = (who) => visit.people.find(({ name }) => name === who)
  const setClock = () => browser.setCookie(origin, 'clock', clockAhead() + daysOff * DAY_MS)
  const indexOf = (matches) => seen.controls.findLastIndex(matches)
  const isOurs = () => ![undefined, 'sandbox', 'login'].includes(pageOf(seen.address))

  async function on(matches, action, value) {
    const index = indexOf(matches)
    if (index >= 0) seen = await tab.do(action, index, value)
    return index >= 0 && seen
  }

  async function newTab(address: string) {
    tab = await browser.openTab({ ...settings, tab: ++tabs })
    return tab.begin(address)
  }

  function addressOf({ on, who, value = 'a new link' }) {
    const person = personNamed(who)
    const session = {
      'a new link': person.newSession,
      'the last link': person.session,
      'an expired link': person.expiredSession,
      'a link with a user id alone': () => ({ userId: person.userId }),
      'a bookmark': () => ({}),
    }[value]()
    return `${origin}/${person.linkTo(on, session)}`
  }

  /** By the screen's own link, or else as if it had one. */
  async function goTo(page: string) {
    if (pageOf(seen.address) === page || (await on(({ href }) => pageOf(href) === page, 'tap', 1))) return
    seen = await tab.open(`${origin}/${page}${page === 'login' ? '' : new URL(seen.address).search}`)
  }

  const actions = {
    tap: (step) => on(({ name }) => name === step.on, 'tap', step.value ?? 1),
    type(step) {
      const whose = personNamed(seen.heardOf[0])?.borrower
      const text = step.value === SMS_CODE ? whose && inboxOf(whose)[0]?.code : step.value
      return on(({ name }) => name === step.on, 'type', text ?? '')
    },
    Back: () => tab.go(-1),
    Forward: () => tab.go(1),
    reload: () => tab.reload(),
    translate: () => tab.do('translate'),
    'change the language': () =>
      !kind.isHosted &&
      !seen.dialog &&
      tab.do('chooseLanguage', seen.address.includes('/fil/') ? 'en' : 'fil'),
    open: (step) => tab.open(addressOf(step)),
    async 'in a new tab, open'(step) {
      await other?.close()
      other = tab
      return newTab(addressOf(step))
    },
    async 'close the tab, and open'(step) {
      await tab.close()
      return newTab(addressOf(step))
    },
    'other tab'() {
      if (!other && !pageOf(seen.address)) return undefined
      ;[tab, other] = [other, tab]
      return tab ? tab.do('comeBack') : newTab(seen.address)
    },
    async 'log in'({ who, value: stays }) {
      const { phone } = personNamed(who)
      if (isOurs()) await on(({ name }) => LOG_IN.test(name), 'tap', 1)
      await goTo('login')
      await on(({ kind }) => kind === 'tel', 'type', phone)
      await on(({ kind, isChecked }) => kind === 'checkbox' && isChecked !== Boolean(stays), 'tap', 1)
      await on(({ isMain }) => isMain, 'tap', 1)
      const { code } = inboxOf(visit.sandbox.borrower(visit.calls.at(-1)?.token))[0] ?? {}
      await on(({ name }) => saying('login.code').test(name), 'type', code)
      return seen
    },
    async 'log out'({ value: isByHost }) {
      if (!isOurs()) return undefined
      if (isByHost) return tab.do('handOver', { token: null })
      await goTo('setting')
      for (const _ of ['the button', 'the question']) await on(({ name }) => LOG_OUT.test(name), 'tap', 1)
      return seen
    },
    'the host hands over to': ({ who }) => isOurs() && tab.do('handOver', personNamed(who).newSession()),
    async 'Android ends the page, and restores it'() {
      if (!isOurs()) return undefined
      await tab.do('loseTabStore')
      return tab.reload()
    },
    async 'restart with the clock off by days:'({ on }) {
      daysOff = on
      await setClock()
      await other?.reload()
      return tab.reload()
    },
    async 'wait seconds:'({ on }) {
      letPass(on * 1000)
      await setClock()
      await other?.do('pass', on * 1000)
      return tab.do('pass', on * 1000)
    },
    'hear the slow reply': () => seen.slow.length > 0 && tab.do('hear'),
    deploy: () => tab.do('pass', 0),
    'come back': () => tab.do('comeBack'),
    async 'come back after seconds:'(step) {
      await actions['wait seconds:'](step)
      return tab.do('comeBack')
    },
  }

  await browser.wipe(origin)
  await setClock()
  return {
    tab: () => tab.name,
    async begin(step) {
      seen = await newTab(addressOf(step))
      if (!kind.hasWorker) return seen
      await tab.do('pass', 2000)
      seen = await tab.do('install')
      return seen
    },
    async take(step) {
      const next = await actions[step.action](step)
      seen = next || seen
      return next
    },
    putDown: () => Promise.all([tab?.close(), other?.close()]),
  }
}
