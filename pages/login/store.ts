import { atom } from 'nanostores'
import type { Login } from '../../shared/api/domain/login.ts'
import type { Captcha } from '../../shared/api/domain/promotion.ts'
import type { Failure } from '../../shared/api/failure.ts'
import { logIn, readCaptcha, sendLoginCode } from '../../shared/api/operations.ts'
import { request } from '../../shared/api/request.ts'
import { $staysLoggedIn } from '../../shared/features/login/admit.ts'
import { greetingFor } from '../../shared/features/promotion/greeting.ts'
import { lastPhone } from '../../shared/features/promotion/lastPhone.ts'
import { CODE_LENGTH } from '../../shared/forms/CodeField.tsx'
import { form } from '../../shared/forms/form.ts'
import type { Item } from '../../shared/forms/item.ts'
import { smsDigits } from '../../shared/forms/kinds/code.tsx'
import { phone, typed } from '../../shared/forms/kinds/typed.tsx'
import { smsCode } from '../../shared/forms/smsCode.ts'
import { t } from '../../shared/messages/t.ts'
import { param } from '../../shared/platform/address.ts'
import { toast } from '../../shared/platform/notices.ts'
import { endSession } from '../../shared/platform/session.ts'
import { storedValue } from '../../shared/platform/storage.ts'
import { intent } from '../../shared/screen/intent.ts'
import { locked } from '../../shared/screen/locked.ts'
import { goIn } from './goIn.ts'

/** Long enough to outlast a page that is killed while the SMS is read. */
const WAITING_MS = 600_000

export const PHONE: Item = { code: 'phone', title: t('login.phone'), kind: phone }
export const CAPTCHA: Item = {
  code: 'captcha',
  title: t('login.captcha'),
  kind: typed({ input: { autoComplete: 'off' } }),
}
export const CODE: Item = {
  code: 'smsCode',
  title: t('login.code'),
  kind: smsDigits({ onFinished: () => enter() }),
}

const CODE_REFUSALS: Record<string, string> = {
  wrongCode: t('login.wrongCode'),
  expiredCode: t('login.expiredCode'),
  usedCode: t('login.usedCode'),
}

export const draft = form('login', { lifetime: WAITING_MS, unsaved: [PHONE.code, CAPTCHA.code, CODE.code] })
export const code = smsCode('loginSms', (digits) => {
  draft.enter(CODE, digits)
  if ($step.get() === 'code') enterWhenWhole()
})
export const sending = intent('loginCode')
export const entering = intent('login')
const waiting = storedValue('loginWaiting', { read: (stays) => stays === true }, WAITING_MS, {
  isPersonal: true,
})

export const $step = atom<'phone' | 'code'>('phone')
export const $hasWantedPage = atom(false)
/** The registration's message about this number, if the visitor has just come from there. */
export const $registered = atom<string | undefined>()
/** `missing` when the server wants one and its picture has not come. */
export const $captcha = atom<Captcha | 'missing' | undefined>()
export const $setback = atom<'notRegistered' | 'tooOften' | undefined>()

/** Deferred, so that the last digit is drawn and the tap lock is free first. */
function enterWhenWhole(): void {
  if (draft.answer(CODE).length === CODE_LENGTH) setTimeout(enter)
}

export function start(): void {
  // Keeps what was typed into the prerendered form before the script arrived.
  const known = draft.answer(PHONE) ? undefined : lastPhone.read()?.data
  $hasWantedPage.set(Boolean(param('next')))
  $registered.set(greetingFor(param('registered')))
  const earlier = known && waiting.read()
  if (known) draft.enter(PHONE, known)
  if (earlier) {
    $staysLoggedIn.set(earlier.data)
    askForCode()
    code.expect()
  }
  let number = ''
  draft.subscribe(() => {
    if (number === draft.answer(PHONE)) return
    number = draft.answer(PHONE)
    code.to(number)
    $setback.set(undefined)
  })
}

export function askForCode(): void {
  if (!draft.check([PHONE])) return
  lastPhone.write(draft.answer(PHONE))
  waiting.write($staysLoggedIn.get())
  sending.forget()
  $step.set('code')
  // On a weak signal, one-tap fill can bring the code before the server's answer does.
  enterWhenWhole()
}

/** Stores the number so that the registration need not ask for it again. */
export function keepNumber(): void {
  if (draft.answer(PHONE)) lastPhone.write(draft.answer(PHONE))
}

export function changeNumber(): void {
  waiting.remove()
  sending.forget()
  entering.forget()
  draft.enter(CODE, '')
  $step.set('phone')
}

export async function loadCaptcha(): Promise<void> {
  const outcome = await request(readCaptcha, {})
  $captcha.set(outcome.ok ? outcome.data : 'missing')
}

function meet({ kind, reason, waitSeconds, message }: Failure): void {
  // The server refused a session left over from earlier. Drop it, so that the next try goes without it.
  if (kind === 'signedOut') endSession()
  if (waitSeconds) $setback.set('tooOften')
  else if (reason === 'notRegistered') $setback.set(reason)
  else toast(kind === 'signedOut' ? t('failure.refused') : message)
}

export const sendCode = locked(async () => {
  const captcha = $captcha.get()
  if (captcha && $step.get() === 'code') return changeNumber()
  if (code.get()) return $setback.set('tooOften')
  if (captcha === 'missing') return loadCaptcha()
  const items = captcha ? [PHONE, CAPTCHA] : [PHONE]
  if (!draft.check(items)) return
  $setback.set(undefined)
  draft.enter(CODE, '')
  code.expect()
  const ask = {
    phone: draft.answer(PHONE),
    captchaId: captcha?.id,
    captcha: captcha && draft.answer(CAPTCHA),
  }
  const outcome = await sending.send(sendLoginCode, ask, { wait: t('login.sending'), silent: true })
  code.sent(outcome)
  if (outcome.ok) {
    $captcha.set(undefined)
    draft.enter(CAPTCHA, '')
    return askForCode()
  }
  const { failure } = outcome
  if (failure.reason !== 'captchaNeeded' && failure.reason !== 'wrongCaptcha') return meet(failure)
  changeNumber()
  await loadCaptcha()
  draft.enter(CAPTCHA, '')
  draft.reject(CAPTCHA, captcha ? t('login.wrongCaptcha') : t('login.captchaNeeded'))
})

function welcome(login: Login): void {
  // These are stored under the visitor, so they must be removed before the page becomes the borrower's.
  waiting.remove()
  sending.forget()
  code.stop()
  goIn(login)
}

export const enter = locked(async () => {
  if (!draft.check([CODE])) return
  $setback.set(undefined)
  const ask = { phone: draft.answer(PHONE), smsCode: draft.answer(CODE), staysLoggedIn: $staysLoggedIn.get() }
  const outcome = await entering.send(logIn, ask, { wait: t('login.checking'), silent: true })
  if (outcome.ok) return welcome(outcome.data)
  const { failure } = outcome
  if (failure.waitSeconds) code.sent(outcome)
  if (failure.waitSeconds || failure.kind !== 'refused') meet(failure)
  else draft.reject(CODE, CODE_REFUSALS[failure.reason ?? ''] ?? failure.message)
})
