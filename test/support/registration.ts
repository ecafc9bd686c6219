import { screen, waitFor } from '@testing-library/dom'
import { expect } from 'vitest'
import { inboxOf } from '../../shared/tooling/sandbox/inbox.ts'
import { openScreen } from './openScreen.ts'

export const TEMPLATE = '/api/v2/youmi/service/channel/channel-template'
export const [VISIT, SID, SMS, CLICK, REGISTER] = [
  'track-visit',
  'get-sid',
  'get-sms',
  'track-click',
  'register',
].map((name) => `/api/v2/youmi/promotion/${name}`)
export const PHONE = '09051234567'

export const field = (label: string) => screen.getByLabelText(label)
export const toasted = (message: string) =>
  waitFor(() => expect(document.querySelector('.toast')?.textContent).toBe(message))

/** The query of the captcha picture on screen, once there is one. */
export const captchaQuery = () =>
  waitFor(() => Object.fromEntries(new URL(document.querySelector('.captcha img').src).searchParams))

/** Opens the landing page in its specified wording, with what a visitor does there. */
export async function openRegister(query = '', options: Parameters<typeof openScreen>[1] = {}) {
  const page = await openScreen(`/register${query}`, options)
  const press = async (name: string) => page.user.click(await screen.findByRole('button', { name }))

  /** Fetches the picture as the browser would, and reads it. */
  async function readCaptcha(): Promise<string> {
    await captchaQuery()
    const picture = await (await fetch(document.querySelector('.captcha img').src)).text()
    return picture.replace(/<[^>]+>/g, '')
  }
  async function identify(phone = PHONE) {
    await page.user.type(field('手机号'), phone)
    await page.user.type(field('图形验证码'), await readCaptcha())
  }
  async function getCode() {
    await identify()
    await press('获取验证码')
    await toasted('验证码已发送，请在手机上查看！')
    return inboxOf(page.borrower)[0].code
  }
  async function fillAll() {
    const code = await getCode()
    await page.user.type(field('短信验证码'), code)
    return code
  }
  return { ...page, press, readCaptcha, identify, getCode, fillAll }
}
