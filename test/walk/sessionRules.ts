import { closeSession, logIn } from '../../shared/api/adapters/spec/login.ts'
import { readBill, readOrder, readRollover } from '../../shared/api/operations.ts'
import { pathOf } from './moneyCalls.ts'
import { EXPIRED } from './people.ts'
import { amountsIn, pageOf, saying } from './words.ts'

const SIGNED_OUT = saying('signedOut.title', 'failure.signedOut', 'common.signedOut')
const ORDER_READS = [readOrder, readBill, readRollover].map(pathOf)
const STILL_IN = saying('setting.stillIn')
/** After these steps the page is whoever's the step made it. */
const ARRIVES = /open$|^log in|hands over/
/** These lead to a page that is as it was before. */
const RETURNS = /^(Back|Forward|reload|other tab|restart|Android)/

/** The end of a reference that scenarios give to everyone. */
const IN_EACH_SCENARIO = '00007315'

/** What only this borrower's screens would say. */
function isNamedIn(text: string, { name, phone, borrower: { loans, payments } }) {
  const numbers = [
    ...loans.map(({ orderId }) => orderId.slice(-7)),
    ...payments.map(({ reference }) => reference.slice(-8)),
  ]
  const marks = [`${name}Santos`, `···${phone.slice(-4)}`, ...numbers]
  return marks.some((mark) => mark !== IN_EACH_SCENARIO && text.includes(mark))
}

/** Follows whose each page is, from what people did and from the sessions that the lender saw. */
export function watchSessions({ people, calls }, phone) {
  /** By history entry, and by tab. */
  const [owners, holders] = [new Map(), new Map()]
  /** The one whom a new tab may take up, by "Keep me logged in". */
  let kept = null
  const [endedTokens, loggedOut] = [new Set(), new Set()]

  /** The tab and token of each page that a host opened and that did not load. Its reload is still that opening. */
  const stillOpening = new Set()

  const openedFor = (address: string) =>
    people.find(({ borrower }) => address.includes(`token=${borrower.token}`))

  function faultInCall({ person, path, token, cookieOwner, key, fields, entry, tab, opened, status }) {
    const owner = owners.get(entry)
    const others = people.filter((one) => one !== person)
    if (others.includes(cookieOwner) && phone.hasStorage)
      return `${person.name}'s token was sent with ${cookieOwner.name}'s cookie`
    // Log out ends the login by cookie too, whoever's it is.
    if (path === pathOf(closeSession) && cookieOwner) return undefined
    // A refused link that names no user asks whether its order is the kept login's.
    if (!phone.hasUserIds && person === kept && owner && owner !== kept && ORDER_READS.includes(path))
      return undefined
    if (owner && owner !== person) return `A page of ${owner.name}'s made a call as ${person.name}`
    const mayBe = [owner, openedFor(opened), holders.get(tab), phone.hasStorage ? kept : cookieOwner]
    if (!mayBe.includes(person))
      return `A page took up ${person.name}'s session, which was not its tab's or kept`
    if (key && calls.some((call) => call.key === key && others.includes(call.person)))
      return `${person.name}'s session was sent with another borrower's key`
    if (
      key &&
      others.some(({ borrower }) => borrower.loans.some(({ orderId }) => orderId === fields.orderId))
    )
      return `${person.name}'s session was sent with a write on another borrower's order`
    if (!owner && stillOpening.delete(`${tab} ${token}`)) endedTokens.delete(token)
    if (endedTokens.has(token) && phone.hasStorage)
      return `A call was made for ${person.name}, who has logged out`
    if (status !== 401) loggedOut.delete(person)
    holders.set(tab, person)
    owners.set(entry, person)
  }

  function noteLogin({ who, value: stays }, tab) {
    const person = people.find(({ name }) => name === who)
    holders.set(tab, person)
    loggedOut.delete(person)
    kept = stays && person
  }

  function noteLogout() {
    for (const { token } of calls) if (!token.endsWith(EXPIRED)) endedTokens.add(token)
    for (const person of people) loggedOut.add(person)
    kept = null
    holders.clear()
  }

  function faultOnScreen({ address, text: whole, entry, heardOf }) {
    if (pageOf(address) === 'sandbox') return undefined
    if (pageOf(address) === 'login' && saying('signedOut.title').test(whole)) return 'The login is signed out'
    // A link's own code is shown to anyone who holds the link.
    const text = whole.replace(/ /g, '').replaceAll(new URL(address).searchParams.get('payCode') ?? ' ', '')
    const owner = owners.get(entry)
    const hasFigures = amountsIn(text).length > 0
    const shown = people.filter((one) => isNamedIn(text, one) || (hasFigures && heardOf.includes(one.name)))
    if (hasFigures && owner) shown.push(owner)
    const stranger = shown.find((one) => owner && one !== owner)
    if (stranger) return `A page of ${owner.name}'s shows ${stranger.name}`
    const gone = phone.hasStorage && shown.find((one) => loggedOut.has(one))
    return gone && `The screen shows ${gone.name}, who has logged out`
  }

  return {
    /** Whose this screen is, as far as anyone can tell. */
    ownerOf: ({ address, entry, text }) =>
      pageOf(address) === 'login' || SIGNED_OUT.test(text) ? undefined : owners.get(entry),
    faultIn(step, before, seen, made, tab) {
      const { action, who, value = 'a new link' } = step
      const person = people.find(({ name }) => name === who)
      const hasLoggedIn = made.some(({ path }) => path === pathOf(logIn))
      if (hasLoggedIn) noteLogin(step, tab)
      const earlier = hasLoggedIn && phone.hasUserIds && owners.get(before.entry)
      if (earlier && earlier !== person && !['main', 'login'].includes(pageOf(seen.address)))
        return `The login led ${who} to a page of ${earlier.name}'s`
      const isGiven = /hands over/.test(action) || (/open$/.test(action) && /new link|last link/.test(value))
      if (value === 'an expired link') holders.set(tab, person)
      // A host may come back with the very token that was logged out.
      if (isGiven && phone.isHosted) endedTokens.delete(person.session().token)
      if (isGiven && phone.isHosted && !pageOf(seen.address))
        stillOpening.add(`${tab} ${person.session().token}`)
      if (isGiven && !endedTokens.has(person.session().token)) {
        holders.set(tab, person)
        loggedOut.delete(person)
      }
      const hasChangedHands = /hands over/.test(action) && before.person && before.person !== person
      if (hasChangedHands && seen.document === before.document && !SIGNED_OUT.test(seen.text))
        return `A page of ${before.person.name}'s carried on as ${who}'s`
      // The link to the login, or the way on from a page that is signed out, may be anyone's.
      // So may a gateway's return to a tab that has since changed hands: it is a new link that names nobody.
      const isAnyones =
        !before.person || (pageOf(before.address) === 'sandbox' && holders.get(tab) !== before.person)
      if (ARRIVES.test(action) || (!RETURNS.test(action) && isAnyones)) owners.delete(seen.entry)
      else if (
        !RETURNS.test(action) &&
        action !== 'log out' &&
        !SIGNED_OUT.test(seen.text) &&
        pageOf(seen.address) !== 'login'
      )
        owners.set(seen.entry, before.person)
      const fault = made
        .filter((call) => call.person)
        .map(faultInCall)
        .find(Boolean)
      const hasAsked =
        made.some(({ path }) => path === pathOf(closeSession)) ||
        (phone.isHosted && SIGNED_OUT.test(seen.text))
      if (action === 'log out' && hasAsked && !STILL_IN.test(seen.text)) noteLogout()
      return fault ?? faultOnScreen(seen)
    },
  }
}
