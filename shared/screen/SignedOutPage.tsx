import { type ReactElement, useLayoutEffect } from 'react'
import { has } from '../config/settings.ts'
import { withQuery } from '../lib/query.ts'
import { t } from '../messages/t.ts'
import { query } from '../platform/address.ts'
import { canLogIn, goToLogin, tellHost } from '../platform/bridge/bridge.ts'
import { hostFor } from '../platform/bridge/hosts.ts'
import { Button } from '../ui/Button.tsx'
import { INFO } from '../ui/icons.ts'
import { Message } from '../ui/Message.tsx'
import { LogInAgain } from './LogInAgain.tsx'

const address = (): string => withQuery(location.pathname, query)

/** Replaces a page whose borrower has logged out or been replaced. It does not reveal who that was. */
export function SignedOutPage(): ReactElement {
  const hasLoginScreen = has.login && !hostFor('logout')
  // A link to this same address would only reload the entry, which stays signed out. The hash makes it another.
  useLayoutEffect(() => history.replaceState(history.state, '', `${address()}#signed-out`), [])
  return (
    <main className="screen stack">
      <h1 className="hidden-label">{t('common.signedOut')}</h1>
      <Message icon={INFO} title={t('signedOut.title')} body={t('signedOut.body')} alert>
        {hasLoginScreen && <Button onPress={() => goToLogin(address())}>{t('common.logIn')}</Button>}
        {!canLogIn() && <LogInAgain />}
        <Button look={hasLoginScreen || !canLogIn() ? 'plain' : 'main'} onPress={() => tellHost('goHome')}>
          {t('loginFailed.goHome')}
        </Button>
      </Message>
    </main>
  )
}
