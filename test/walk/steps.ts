import { createHash } from 'node:crypto'
import { EVENTS } from './events.ts'
import { NAMES } from './people.ts'
import { SCREENS } from './starts.ts'
import { isMoneyButton, named, pageOf, STARTS_AFRESH, saying } from './words.ts'

export interface Step {
  action: string
  /** A control's name, a link, or a number of days or seconds. */
  on?: string | number
  who?: string
  /** What is typed, 2 for a double tap, the kind of link, or the tick of a login. */
  value?: string | number
  /** How the line misbehaves meanwhile: for the money call alone, or for every call. */
  line?: { fault: string; hitsAll: boolean }
}

export const CLOCKS = [0, -7, 2]
export const SMS_CODE = 'the SMS code'
const FAULTS = {
  dropped: 5,
  slow: 5,
  offline: 3,
  cut: 1,
  inProgress: 1,
  badGateway: 1,
  captivePortal: 1,
  refused: 2,
  signedOut: 1,
}

export function dice(seed: number) {
  let thrown = 0
  const next = () => createHash('sha256').update(`${seed}:${thrown++}`).digest().readUInt32BE() / 2 ** 32
  return {
    chance: (share: number) => next() < share,
    any: (items) => items[Math.floor(next() * items.length)],
    weighed(rows) {
      let left = next() * rows.reduce((sum, [, weight]) => sum + weight, 0)
      for (const [row, weight] of rows) {
        left -= weight
        if (left < 0) return row
      }
    },
  }
}

const LEFT_ALONE = saying(
  'common.logIn',
  'setting.logOut',
  'pay.call',
  'order.callUs',
  'calendar.add',
  'saveImage.save',
  'voucher.copy',
  'confirmVariant.aboutProduct',
)
const CANCEL = named('loanHelp.cancel')
const CODE = saying('legacyRepay.code')

/** Those that call the host, save a file, have a step of their own or lead to a screen with no money are left alone. */
function appeal(control, { controls, address, ticked }) {
  const { kind, name, href, language, isChecked, isEmpty, isMain, isContent } = control
  if (href && !['sandbox', ...SCREENS].includes(pageOf(href))) return 0
  if (language || LEFT_ALONE.test(name) || (!href && /login|setting/.test(pageOf(address)))) return 0
  const isTicked = controls.some(({ isChecked }) => isChecked)
  if (kind === 'checkbox') return isChecked ? 1.5 : isTicked ? 3 : 20
  // The sheet opens on a web link, and the codes would seldom be chosen.
  if (kind === 'radio' && /^Bulsa/.test(ticked.at(-1)) && /Kanto|QR|Scan/.test(name)) return 9
  if (kind === 'radio') return isChecked ? 0 : isTicked ? 1.5 : 15
  if (kind === 'text') return isEmpty ? 30 : 3
  if (isMoneyButton(control)) return 12
  if (href?.includes('issued=')) return 5
  if (!isContent) return 0.3
  return isMain || STARTS_AFRESH.test(name) || CANCEL.test(name) ? 6 : 0.7
}

function touch(seen, { weighed, any, chance }): Step | undefined {
  const control = weighed(seen.controls.map((one) => [one, appeal(one, seen)]))
  if (control?.kind !== 'text')
    return control && { action: 'tap', on: control.name, value: chance(0.1) ? 2 : undefined }
  const texts = CODE.test(control.name)
    ? [SMS_CODE, SMS_CODE, SMS_CODE, '000000']
    : ['500', '1,234.5', '100.005', '99999']
  return { action: 'type', on: control.name, value: any(texts) }
}

const LINKS = {
  'a new link': 5,
  'the last link': 2,
  'an expired link': 2,
  'a bookmark': 3,
  'a link with a user id alone': 1,
}

/** The phone changes hands, or its borrower comes by another way. */
function changeOfHands({ links, phone }, { weighed, any, chance }): Step {
  const who = any(NAMES)
  const link = { on: any(links), who, value: weighed(Object.entries(LINKS)) }
  return weighed([
    [{ action: 'open', ...link }, 3],
    [{ action: 'in a new tab, open', ...link }, 3],
    [{ action: 'close the tab, and open', ...link }, 2],
    [{ action: 'log in', who, value: chance(0.5) ? 'and stay' : undefined }, phone.isHosted ? 0 : 4],
    [{ action: 'log out' }, 4],
    [{ action: 'the host hands over to', who }, phone.isHosted ? 4 : 0],
    [{ action: 'log out', value: 'by the host' }, phone.isHosted ? 3 : 0],
    [{ action: 'Android ends the page, and restores it' }, phone.isHosted ? 3 : 0],
  ])
}

/** The next step, leaning toward the money buttons, and toward trouble when one is tapped. */
export function nextStep(facts, random): Step {
  const { seen, links, phone, books, hasSent, steps } = facts
  const whose = seen.person?.name
  const { weighed, any, chance } = random
  const touched = touch(seen, random)
  const restless = hasSent || !whose ? 1 : 0.3
  // The next person looks for what a logout has left behind.
  const prying = steps.slice(-2).some(({ action }) => action === 'log out') ? 40 : 0
  const step = weighed([
    [{ action: 'Back' }, prying],
    [{ action: 'other tab' }, prying],
    [
      {
        action: 'open',
        on: links[0],
        who: steps.findLast(({ who }) => who)?.who ?? NAMES[0],
        value: 'the last link',
      },
      prying,
    ],
    [touched, touched ? (whose ? 70 : 10) : 0],
    [changeOfHands(facts, random), whose ? phone.sharing : 30],
    [{ action: 'Back' }, 12 * restless],
    [{ action: 'Forward' }, 4 * restless],
    [{ action: 'reload' }, touched ? 7 * restless : 20],
    [{ action: 'other tab' }, 7],
    [{ action: 'open', on: any(links), who: whose, value: 'the last link' }, whose ? 5 * restless : 0],
    [{ action: 'translate' }, 4],
    [{ action: 'change the language' }, 6],
    [{ action: 'deploy', value: any([undefined, 'and come back']) }, phone.hasWorker ? 5 : 2],
    [{ action: 'restart with the clock off by days:', on: any(CLOCKS) }, 3 * restless],
    [{ action: 'wait seconds:', on: any([8, 61]) }, seen.slow.length ? 10 : 2],
    [{ action: 'hear the slow reply' }, seen.slow.length ? 25 : 0],
    [{ action: 'come back after seconds:', on: any([31 * 60, 25 * 3600]) }, books.payments.length ? 4 : 1],
    ...Object.entries(EVENTS).map(([action, { weight, find }]) => [{ action }, find(books) ? weight : 0]),
  ])
  if (step.action === 'log out' && chance(0.3))
    return { ...step, line: { fault: any(['offline', 'dropped', 'badGateway']), hitsAll: false } }
  const isMoney = step.action === 'tap' && isMoneyButton({ kind: 'button', name: step.on })
  if (/^log/.test(step.action) || !chance(isMoney ? 0.45 : phone.hasWorker ? 0.2 : 0.08)) return step
  const fault = !isMoney && phone.hasWorker && chance(0.7) ? 'offline' : weighed(Object.entries(FAULTS))
  return { ...step, line: { fault, hitsAll: !isMoney || chance(0.5) } }
}

export function inWords({ action, on, who, value, line }: Step) {
  const words = { tap: [`"${on}"`, value && 'twice'], type: [value, `in "${on}"`] }[action] ?? [
    who && `(${who})`,
    value,
    on,
  ]
  const trouble = line && `(${line.fault}${line.hitsAll ? ', all calls' : ''})`
  return [action, ...words, trouble].filter((part) => part !== undefined).join(' ')
}
