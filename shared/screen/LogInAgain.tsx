import type { ReactElement } from 'react'
import { t } from '../messages/t.ts'
import { canLogIn, tellHost } from '../platform/bridge/bridge.ts'
import { linkTo } from '../platform/links.ts'
import { Button } from '../ui/Button.tsx'

/** The way on when a session has ended. Where there is no login, it is customer service. */
export function LogInAgain(): ReactElement {
  return canLogIn() ? (
    <Button onPress={() => tellHost('logout')}>{t('common.logIn')}</Button>
  ) : (
    <Button href={linkTo('customerService')}>{t('title.customerService')}</Button>
  )
}
