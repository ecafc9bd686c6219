import { atom } from 'nanostores'
import type { DataRequest } from '../../shared/api/domain/login.ts'
import type { Failure } from '../../shared/api/failure.ts'
import { closeSession, readProfile, requestData } from '../../shared/api/operations.ts'
import { attempt } from '../../shared/api/request.ts'
import { randomId } from '../../shared/lib/fingerprint.ts'
import { t } from '../../shared/messages/t.ts'
import { hostFor } from '../../shared/platform/bridge/hosts.ts'
import { logOut } from '../../shared/platform/logOut.ts'
import { showWait } from '../../shared/platform/notices.ts'
import { cookieOwner } from '../../shared/platform/session/places.ts'
import { type Session, session } from '../../shared/platform/session.ts'
import { intentsOf } from '../../shared/screen/intentsOf.ts'
import { locked } from '../../shared/screen/locked.ts'
import { resource } from '../../shared/screen/resource.ts'

/** How long Log out waits for the server. The token is erased from the phone whether or not it answers. */
const PATIENCE_MS = 3000

type Question = DataRequest['kind'] | 'logOut'

/** The open dialog, and why its last try did not work. */
export const $question = atom<{ about: Question; trouble?: string } | undefined>()
export const askingFor = intentsOf('dataRequest')

export const $profile = resource(
  readProfile,
  {},
  {
    freshOnReturn: true,
    onData({ dataRequests }) {
      for (const { kind } of dataRequests) askingFor(kind).forget()
    },
  },
)

export const askFor = locked(async (kind: DataRequest['kind']) => {
  const outcome = await askingFor(kind).send(
    requestData,
    { kind },
    { wait: t('common.saving'), silent: true },
  )
  if (!outcome.ok && outcome.failure.kind === 'refused')
    return $question.set({ about: kind, trouble: outcome.failure.message })
  $question.set(undefined)
  await $profile.reload().then(showWait(t('common.loading')))
})

/** Asks the server to end a session. A failure is given by its kind. */
async function close(given?: Session): Promise<Failure['kind'] | 'closed'> {
  const wait = t('setting.loggingOut')
  const outcome = await attempt(closeSession, {}, { key: randomId(), wait, silent: true, session: given })
  return outcome.ok ? 'closed' : outcome.failure.kind
}

export const leave = locked(async () => {
  // A native app owns its session, and ends it itself.
  if (hostFor('logout')) return logOut()
  const { token } = session()
  const isCookieKnown = cookieOwner.read() !== undefined
  // Only the server can clear its cookie, which a link's page has too after a login by cookie.
  const ofCookie = token && !isCookieKnown ? 'closed' : await close(token ? {} : session())
  if (ofCookie === 'closed') cookieOwner.forget()
  // Pages stop sending a cookie that they know of. Any other would let the next person in.
  else if (!isCookieKnown && ofCookie !== 'signedOut' && ofCookie !== 'unserved')
    return $question.set({ about: 'logOut', trouble: t('setting.stillIn') })
  const ofToken = token && (await Promise.race([close(), new Promise((end) => setTimeout(end, PATIENCE_MS))]))
  logOut({ isOffline: [ofCookie, ofToken].includes('offline') })
})
