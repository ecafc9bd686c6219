import { type ReactElement, type ReactNode, useEffect, useState } from 'react'
import { login } from '../../shared/config/settings.ts'
import { t } from '../../shared/messages/t.ts'
import { linkTo } from '../../shared/platform/links.ts'
import { hasSession, session } from '../../shared/platform/session.ts'
import { Button } from '../../shared/ui/Button.tsx'
import { ALERT } from '../../shared/ui/icons.ts'
import { Message } from '../../shared/ui/Message.tsx'
import { Notice } from '../../shared/ui/Notice.tsx'
import { Screen } from '../../shared/ui/Screen.tsx'
import { useStore } from '../../shared/ui/useStore.ts'
import { ByPassword } from './ByPassword.tsx'
import { BySms } from './BySms.tsx'
import { $hasNoStorage, destination, isNextTheirs } from './goIn.ts'

const Form = login.by === 'sms' ? BySms : ByPassword

/** A public page shows Log in to everyone. Someone who is logged in need not wait for another code. */
function AlreadyIn(): ReactNode {
  const [link, setLink] = useState('')
  useEffect(() => setLink(hasSession() && session().userId ? destination(isNextTheirs()) : ''), [])
  return (
    link && (
      <Notice>
        <p>{t('login.already')}</p>
        <Button look="plain" href={link}>
          {t('login.goOn')}
        </Button>
      </Notice>
    )
  )
}

export function Login(): ReactElement {
  return (
    <Screen title={t('title.login')}>
      {useStore($hasNoStorage) ? (
        <Message icon={ALERT} title={t('login.noStorage')} body={t('login.noStorageBody')} alert>
          <Button href={linkTo('download')}>{t('title.download')}</Button>
        </Message>
      ) : (
        <>
          <AlreadyIn />
          <Form />
        </>
      )}
    </Screen>
  )
}
