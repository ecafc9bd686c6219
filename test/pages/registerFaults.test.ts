import { fireEvent, screen, waitFor } from '@testing-library/dom'
import { describe, expect, test } from 'vitest'
import { openScreen } from '../support/openScreen.ts'
import {
  CLICK,
  captchaQuery,
  openRegister,
  REGISTER,
  SID,
  TEMPLATE,
  toasted,
  VISIT,
} from '../support/registration.ts'

const faulty = (kind: string, ...paths: string[]) => ({
  arrange: ({ faults }) => faults.push(...paths.map((path) => ({ kind, path }))),
})

describe('a bad network', () => {
  test.each([
    ['timeout', [TEMPLATE, CLICK]],
    ['timeout', [VISIT]],
    ['offline', [TEMPLATE, VISIT, CLICK]],
    ['signedOut', [VISIT, CLICK]],
  ])('%s on %j does not hold up registering', async (kind, paths) => {
    const { fillAll, press, left } = await openRegister('?id=7', faulty(kind, ...paths))
    await fillAll()
    await press('立即申请')
    expect((await left()).query).toMatchObject({ id: '7', registered: 'now' })
  })

  test.each(['offline', 'badGateway', 'captivePortal', 'wrongShape'])(
    '%s on arrival toasts "error", and can be tried again',
    async (kind) => {
      const { borrower, press, readCaptcha, sent } = await openRegister('', faulty(kind, TEMPLATE, SID))
      await toasted('error')
      await waitFor(() => expect(sent(VISIT)).toHaveLength(1))
      borrower.faults = []
      await press('重试')
      expect(await readCaptcha()).toHaveLength(4)
      expect([screen.queryByRole('alert'), sent(VISIT).length]).toEqual([null, 1])
    },
  )

  test("a refused template gets the server's message, and leaves a working form", async () => {
    const { getCode } = await openRegister('', faulty('refused', TEMPLATE))
    await toasted('The service is busy. Please try later.')
    expect(screen.queryByRole('alert')).toBeNull()
    expect(await getCode()).toHaveLength(6)
  })

  test("a refused sid gets the server's message, and can be tried again", async () => {
    const { borrower, press, readCaptcha } = await openRegister('', faulty('refused', SID))
    await toasted('The service is busy. Please try later.')
    borrower.faults = []
    await press('重试')
    expect(await readCaptcha()).toHaveLength(4)
  })

  test('a picture that does not load can be tried again', async () => {
    const { press, readCaptcha } = await openRegister()
    await captchaQuery()
    fireEvent.error(document.querySelector('.captcha img'))
    await press('重试')
    expect(await readCaptcha()).toHaveLength(4)
  })

  test('a registration whose answer is lost keeps the form, and trying again finds it made', async () => {
    const { fillAll, press, borrower, left } = await openRegister('', faulty('dropped', REGISTER))
    await fillAll()
    await press('立即申请')
    await toasted('error')
    borrower.faults = []
    await press('重试')
    expect((await left()).query.registered).toBe('before')
  })

  test('in English, the cause is named', async () => {
    await openScreen('/register', { config: { language: 'en' }, ...faulty('offline', SID) })
    expect((await screen.findByRole('alert')).textContent).toContain('No connection')
  })
})
