import type { ReactElement, ReactNode } from 'react'
import type { Failure } from '../api/failure.ts'
import { t } from '../messages/t.ts'
import { loanIds } from '../platform/address.ts'
import { linkTo } from '../platform/links.ts'
import { Button } from '../ui/Button.tsx'
import { ALERT } from '../ui/icons.ts'
import { Message } from '../ui/Message.tsx'
import { Skeleton } from '../ui/Skeleton.tsx'
import { useStore } from '../ui/useStore.ts'
import { LogInAgain } from './LogInAgain.tsx'
import type { Resource } from './resource.ts'

interface LoadFailureProps {
  failure: Failure
  onRetry: () => void
  /** What to offer a borrower whom the server has refused. */
  wayOn?: ReactNode
}

export function LoadFailure({ failure: { kind, message }, onRetry, wayOn }: LoadFailureProps): ReactElement {
  const isSignedOut = kind === 'signedOut'
  // A refusal is unlikely to change, so its reason is the title, and Try again comes last.
  const isAnswer = kind === 'refused' || kind === 'unserved'
  const title = isSignedOut ? t('common.signedOut') : t('common.notLoaded')
  return (
    <Message icon={ALERT} title={isAnswer ? message : title} body={isAnswer ? undefined : message} alert>
      {isSignedOut && <LogInAgain />}
      {isAnswer && wayOn}
      {isAnswer && (
        <Button look="second" href={linkTo('customerService', loanIds())}>
          {t('title.customerService')}
        </Button>
      )}
      <Button look={isSignedOut || isAnswer ? 'plain' : 'main'} onPress={onRetry}>
        {t('common.tryAgain')}
      </Button>
    </Message>
  )
}

interface LoadedProps<Data> extends Pick<LoadFailureProps, 'wayOn'> {
  from: Resource<Data>
  /** Heights in px of the cards that will come. */
  skeleton: readonly number[]
  children: (data: Data) => ReactNode
}

/** A resource's skeleton, its failure with a way forward, or its content. */
export function Loaded<Data>({ from, skeleton, wayOn, children }: LoadedProps<Data>): ReactNode {
  const load = useStore(from)
  if (load.state === 'ready') return children(load.data)
  if (load.state === 'failed')
    return <LoadFailure failure={load.failure} onRetry={from.reload} wayOn={wayOn} />
  if (load.early) return children(load.early)
  if (!load.isSlow) return <Skeleton heights={skeleton} label={t('common.loading')} />
  return (
    <Message icon={ALERT} title={t('common.slow')} body={t('common.stillTrying')} alert>
      <Button onPress={from.reload}>{t('common.tryAgain')}</Button>
    </Message>
  )
}
