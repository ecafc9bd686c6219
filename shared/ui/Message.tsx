import type { ReactElement, ReactNode } from 'react'
import { Icon } from './Icon.tsx'
import './Message.css'

interface MessageProps {
  icon: string
  title: string
  body?: string
  /** Announced at once, as a failure should be. */
  alert?: boolean
  /** The next step. */
  children?: ReactNode
}

/** An empty state or a failure, in place of the content. */
export function Message({ icon, title, body, alert, children }: MessageProps): ReactElement {
  return (
    <section className="message stack">
      <Icon path={icon} />
      <div className="stack-tight" role={alert ? 'alert' : undefined}>
        <h2>{title}</h2>
        {body && <p>{body}</p>}
      </div>
      {children}
    </section>
  )
}
