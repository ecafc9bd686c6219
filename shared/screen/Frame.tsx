import { Component, type ReactElement, type ReactNode } from 'react'
import { $signedOut, failure } from '../api/request.ts'
import { trackError } from '../platform/analytics.ts'
import { $standing } from '../platform/session/watch.ts'
import { Toaster } from '../ui/Toaster.tsx'
import { useStore } from '../ui/useStore.ts'
import { LogInAgain } from './LogInAgain.tsx'
import { SignedOutPage } from './SignedOutPage.tsx'
import './Frame.css'

/** Offers the login, and leaves the screen in view so that the borrower can see that their input is not lost. */
function SessionEnded(): ReactNode {
  return (
    useStore($signedOut) && (
      <div className="signed-out stack-tight" role="alert">
        <p>{failure('signedOut').message}</p>
        <LogInAgain />
      </div>
    )
  )
}

function WhileOwn({ children }: { children: ReactNode }): ReactNode {
  const standing = useStore($standing)
  return standing === 'own' ? children : standing === 'signedOut' && <SignedOutPage />
}

/** Surrounds every interactive screen. If the screen throws, the document's Reload message replaces it. */
export class Frame extends Component<{ children: ReactNode }, { broken?: boolean }> {
  static getDerivedStateFromError(error: unknown): { broken: boolean } {
    trackError(error)
    document.getElementById('trouble')?.removeAttribute('hidden')
    return { broken: true }
  }

  override render(): ReactElement {
    return (
      <>
        <WhileOwn>
          <SessionEnded />
          {!this.state?.broken && this.props.children}
        </WhileOwn>
        <Toaster />
      </>
    )
  }
}
