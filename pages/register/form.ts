import { atom } from 'nanostores'
import { has } from '../../shared/config/settings.ts'
import { isWebOnly } from '../../shared/features/login/wayIn.ts'
import { form } from '../../shared/forms/form.ts'
import type { Item } from '../../shared/forms/item.ts'
import { smsDigits } from '../../shared/forms/kinds/code.tsx'
import { phone, typed } from '../../shared/forms/kinds/typed.tsx'
import { t } from '../../shared/messages/t.ts'

const PHONE_KEPT_MS = 600_000
const CAPTCHA_LENGTH = 4

const captcha = typed({
  input: { autoCapitalize: 'none', spellCheck: false },
  mask: { clean: (text) => [...text.normalize('NFKC').replace(/\s/g, '')].slice(0, CAPTCHA_LENGTH).join('') },
})

/** The specified form always has a captcha. With no app, it has one once the server has asked for it. */
export const $hasCaptcha = atom(!isWebOnly && has.readCaptcha)

export const PHONE: Item = {
  code: 'phone',
  kind: phone,
  title: t('register.phone'),
  says: t('register.invalid.phone'),
}
export const CAPTCHA: Item = {
  code: 'captcha',
  kind: captcha,
  title: t('register.captcha'),
  says: t('register.invalid.captcha'),
  isAsked: () => $hasCaptcha.get(),
}
export const SMS_CODE: Item = {
  code: 'smsCode',
  kind: smsDigits(),
  title: t('register.smsCode'),
  says: t('register.invalid.smsCode'),
}
export const ITEMS = [PHONE, CAPTCHA, SMS_CODE]

/** A cheap phone may drop the page while its owner reads the SMS. */
export const draft = form('registerPhone', {
  lifetime: PHONE_KEPT_MS,
  unsaved: [CAPTCHA.code, SMS_CODE.code],
})
